#include "app/desktop/hud/hud.h"

#include "app/desktop/hud/build_bar.h"
#include "app/desktop/hud/first_steps.h"
#include "app/desktop/hud/minimap.h"
#include "app/desktop/hud/notices.h"
#include "app/desktop/hud/status_plates.h"
#include "app/desktop/layouts.h"
#include "app/desktop/view/game_view.h"
#include "panels/models/controls.h"
#include "panels/town/card_panel.h"

#include <QBoxLayout>
#include <QStyle>
#include <QToolButton>

#include <algorithm>

namespace steading::desktop {
namespace {

constexpr int gap = 8;

/// The way to the town's docks, the overlays and the steward.
class TownButtons : public Plate {
    Q_DECLARE_TR_FUNCTIONS(TownButtons)

public:
    TownButtons(PanelContext& context, Layouts& layouts, QMenu& overlays)
        : Plate(context), m_steward(makeToggle("steward", tr("Let the steward run the town"),
                                               [this](bool on) { send(protocol::SetSteward{on}); }))
    {
        const auto dock = [&layouts](std::string_view icon, const QString& name, const char* id) {
            return makeButton(icon, name, [&layouts, id] { layouts.toggle(QLatin1String(id)); });
        };
        QToolButton* overlayButton = makeButton("layers", tr("Overlays"), [] {});
        overlayButton->setMenu(&overlays);
        overlayButton->setPopupMode(QToolButton::InstantPopup);
        setLayout(makeRow({dock("axe", tr("Trades"), "trades"), dock("crate", tr("Stocks"), "stocks"),
                           dock("scales", tr("Merchant"), "merchant"), dock("people", tr("People"), "people"),
                           dock("book", tr("Guide"), "guide"), dock("clock", tr("Timeline"), "timeline"), overlayButton,
                           m_steward}));
        layout()->setContentsMargins(6, 6, 6, 6);
        layout()->setSpacing(1);
        for (QToolButton* button : findChildren<QToolButton*>()) {
            button->setIconSize({22, 22});
        }
    }

private:
    void present(const protocol::Frame& frame) override { m_steward->setChecked(frame.play.steward); }

    QToolButton* m_steward;
};

/// Gives a plate the size that it asks for, as far as the room allows, and puts it against one side or corner.
QRect place(QWidget& plate, const QRect& room, Qt::Alignment alignment)
{
    QSize size = plate.sizeHint().expandedTo(plate.minimumSize()).boundedTo(plate.maximumSize());
    if (plate.hasHeightForWidth()) {
        size.setHeight(plate.heightForWidth(size.width()));
    }
    plate.setGeometry(QStyle::alignedRect(Qt::LeftToRight, alignment, size.boundedTo(room.size()), room));
    return plate.geometry();
}

} // namespace

Hud::Hud(PanelContext& context, GameView& view, Tools& tools, Layouts& layouts, Menus menus)
    : m_context(context), m_view(view), m_tools(tools), m_layouts(layouts), m_shelf(new Shelf(context, tools)),
      m_buildBar(new BuildBar(context, tools, *m_shelf)), m_date(new DatePlate(context, menus.main)),
      m_stocks(new StocksPlate(context)), m_speed(new SpeedPlate(context)), m_minimap(new Minimap(context, view)),
      m_townButtons(new TownButtons(context, layouts, menus.overlays)), m_hint(new HintPlate(context, tools)),
      m_firstSteps(new FirstSteps(context, tools)), m_notices(new Notices(context)), m_card(new CardPanel(context))
{
    for (QWidget* plate : std::initializer_list<QWidget*>{m_hint, m_minimap, m_date, m_stocks, m_speed, m_buildBar,
                                                          m_townButtons, m_firstSteps, m_notices, m_card, m_shelf}) {
        plate->setParent(&view);
        plate->hide();
    }
    view.installEventFilter(this);
    connect(&context.selection(), &Selection::changed, this, &Hud::arrange);
    connect(&context, &PanelContext::published, this, [this](const protocol::Frame& frame) {
        if (const bool wanted = m_firstSteps->wanted(frame); std::exchange(m_guiding, wanted) != wanted) {
            arrange();
        }
    });
    connect(&layouts, &Layouts::docksChanged, this, &Hud::arrange);
    connect(m_card, &CardPanel::copyWanted, this, [this](BuildingKind kind) { m_tools.choose(kind); });
    connect(m_card, &CardPanel::followWanted, this, [this] {
        m_view.control().follow(m_context.selection().entity());
        m_view.wake();
    });
}

void Hud::setVisible(bool visible)
{
    m_visible = visible;
    m_buildBar->closeShelf();
    for (QWidget* plate : std::initializer_list<QWidget*>{m_date, m_stocks, m_speed, m_buildBar, m_notices}) {
        plate->setVisible(visible);
    }
    arrange();
}

bool Hud::backOut()
{
    if (m_buildBar->closeShelf() || m_tools.backOut()) {
        return true;
    }
    const bool selected = !m_context.selection().empty();
    m_context.selection().clear();
    return selected;
}

bool Hud::eventFilter(QObject* /*watched*/, QEvent* event)
{
    // A plate that wants another size asks its parent, as it would ask a layout.
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest) {
        arrange();
    }
    return false;
}

void Hud::arrange()
{
    constexpr QSize roomy{930, 520};
    constexpr int noticeHeight = 70;
    const bool compact = m_view.width() < roomy.width() || m_view.height() < roomy.height();
    if (std::exchange(m_compact, compact) != compact) {
        m_buildBar->setCompact(compact);
    }
    const QRect room = m_view.rect().adjusted(gap, gap, -gap, -gap);
    QRect middle = room;
    middle.setTop(arrangeTop(room));
    middle.setBottom(arrangeBottom(room));

    m_guiding = m_context.frame() && m_firstSteps->wanted(*m_context.frame());
    m_firstSteps->setVisible(m_visible && m_guiding && !compact && m_layouts.current() == Layout::Play);
    QRect left = middle;
    if (!m_firstSteps->isHidden()) {
        left.setTop(place(*m_firstSteps, middle, Qt::AlignLeft | Qt::AlignTop).bottom() + gap);
    }
    m_notices->setMostShown(std::clamp(left.height() / noticeHeight - 1, 2, 5));
    place(*m_notices, left, Qt::AlignLeft | Qt::AlignTop);
    // The inspector says all that the card would, and the view beside it is small.
    m_card->setVisible(m_visible && m_context.selection().entity() &&
                       !m_layouts.isInFront(QStringLiteral("inspector")));
    place(*m_card, middle, Qt::AlignRight | Qt::AlignTop);
    place(*m_shelf, middle, Qt::AlignHCenter | Qt::AlignBottom);
    m_hint->setVisible(m_visible && m_shelf->isHidden());
    place(*m_hint, middle, Qt::AlignHCenter | Qt::AlignBottom);
}

int Hud::arrangeTop(const QRect& room)
{
    const QRect date = place(*m_date, room, Qt::AlignLeft | Qt::AlignTop);
    const QRect speed = place(*m_speed, room, Qt::AlignRight | Qt::AlignTop);
    const QRect between(QPoint(date.right() + gap, room.top()), QPoint(speed.left() - gap, room.bottom()));
    const bool fits = m_stocks->sizeHint().width() <= between.width();
    const QRect under = room.adjusted(0, date.height() + gap / 2, 0, 0);
    return place(*m_stocks, fits ? between : under, (fits ? Qt::AlignHCenter : Qt::AlignLeft) | Qt::AlignTop).bottom() +
           gap;
}

int Hud::arrangeBottom(const QRect& room)
{
    QRect bar = place(*m_buildBar, room, Qt::AlignHCenter | Qt::AlignBottom);
    const QRect buttons = place(*m_townButtons, room, Qt::AlignRight | Qt::AlignBottom);
    if (bar.right() + gap > buttons.left()) {
        bar.moveLeft(std::max(room.left(), buttons.left() - gap - bar.width()));
        m_buildBar->move(bar.topLeft());
    }
    m_townButtons->setVisible(m_visible && !bar.intersects(buttons));
    const QRect map = place(*m_minimap, room, Qt::AlignLeft | Qt::AlignBottom);
    m_minimap->setVisible(m_visible && !m_compact && map.right() + gap <= bar.left());
    return bar.top() - gap;
}

} // namespace steading::desktop
