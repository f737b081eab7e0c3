#include "app/desktop/hud/rank/rank_banner.h"

#include "app/desktop/hud/notices/topics.h"
#include "game/protocol/hud_report.h"
#include "panels/theme/controls.h"
#include "panels/theme/icons.h"
#include "panels/town/guide/page_ids.h"
#include "panels/words/standing_words.h"

#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

namespace steading::desktop {

using theme::Role;

RankBanner::RankBanner(PanelContext& context)
    : Plate(context), m_name(makeLabel()), m_about(makeLabel({}, Role::Muted)), m_standings(makeLabel()),
      m_opened(new QGridLayout)
{
    setObjectName(QStringLiteral("rankBanner"));
    setFixedWidth(theme::withText(440));
    QLabel* picture = makeLabel();
    picture->setPixmap(theme::icon("rank", Role::Accent).pixmap({44, 44}, devicePixelRatioF()));
    QLabel* caption = makeLabel(tr("The town has earned a new rank"), Role::Accent);
    caption->setFont(theme::font(theme::smallText, QFont::DemiBold));
    m_name->setFont(theme::titleFont(26));
    m_about->setWordWrap(true);
    m_standings->setWordWrap(true);
    auto* names = new QVBoxLayout;
    names->setSpacing(0);
    names->addWidget(caption);
    names->addWidget(m_name);
    auto* heading = new QHBoxLayout;
    heading->setSpacing(12);
    heading->addWidget(picture);
    heading->addLayout(names, 1);
    heading->addWidget(makeButton("close", tr("Close"), [this] { dismiss(); }), 0, Qt::AlignTop);
    m_opened->setSpacing(0);
    QVBoxLayout* column = makeColumn(this);
    column->setContentsMargins(16, 12, 12, 12);
    column->setSpacing(6);
    column->addLayout(heading);
    column->addWidget(m_about);
    column->addWidget(m_standings);
    column->addLayout(m_opened);

    m_life.setSingleShot(true);
    m_life.setInterval(std::chrono::seconds(30));
    connect(&m_life, &QTimer::timeout, this, &QWidget::hide);
}

void RankBanner::setAllowed(bool allowed)
{
    m_allowed = allowed;
    if (!allowed) {
        hide();
    }
}

bool RankBanner::dismiss()
{
    const bool showing = !isHidden();
    hide();
    return showing;
}

/// A rewind to before it takes it away. A frame may lag a little behind the event.
void RankBanner::present(const protocol::Frame& frame)
{
    if (frame.play.tick + ticksPerMonth < m_since) {
        hide();
    }
}

void RankBanner::receive(const protocol::Notification& message)
{
    const auto* row = std::get_if<protocol::EventRow>(&message);
    if (std::holds_alternative<protocol::GameStarted>(message)) {
        hide();
    } else if (row != nullptr && row->event.kind == EventKind::RankGained && m_allowed && worthANotice(row->event) &&
               context().frame()) {
        greet(row->event, *context().frame());
    }
}

void RankBanner::greet(const Event& event, const protocol::Frame& frame)
{
    const protocol::Catalogue& catalogue = *frame.catalogue;
    m_since = std::min(event.tick, frame.play.tick);
    m_name->setText(nameText(catalogue[event.rank].name));
    m_about->setText(nameText(catalogue[event.rank].about));
    QStringList standings;
    for (const protocol::StandingInfo& standing : catalogue.standings) {
        if (standing.rank == event.rank) {
            standings << inSentence(nameText(standing.name));
        }
    }
    m_standings->setText(tr("Households may now become %1.").arg(listText(standings)));
    m_standings->setVisible(!standings.isEmpty());
    listOpened(event.rank, frame);
    m_life.start();
    show();
    raise();
    updateGeometry();
}

void RankBanner::listOpened(RankKind rank, const protocol::Frame& frame)
{
    constexpr int columns = 3;
    const protocol::Catalogue& catalogue = *frame.catalogue;
    while (const std::unique_ptr<QLayoutItem> item{m_opened->takeAt(0)}) {
        delete item->widget();
    }
    int place = 0;
    for (const BuildingKind kind : openedBy(rank, catalogue)) {
        if (frame.hud->access.at(kind.index()) == protocol::Access::NotInThisValley) {
            continue;
        }
        QToolButton* button = makeTextButton("hammer", nameText(catalogue[kind].name),
                                             [this, page = pageId(kind, catalogue)] { emit context().lookUp(page); });
        button->setIcon(theme::buildingIcon(catalogue[kind].key));
        button->setIconSize({22, 22});
        button->setToolTip(plainToolTip(nameText(catalogue[kind].about)));
        m_opened->addWidget(button, place / columns, place % columns);
        ++place;
        button->show();
    }
}

void RankBanner::paintEvent(QPaintEvent* /*event*/)
{
    paintPlate(*this, theme::colour(Role::Accent));
}

} // namespace steading::desktop
