#include "app/desktop/hud/town_buttons.h"

#include "app/desktop/goals/achievements_dialog.h"
#include "app/desktop/goals/steward_question.h"
#include "app/desktop/window/layouts.h"
#include "panels/theme/controls.h"
#include "panels/words/text.h"

#include <QMenu>
#include <QToolButton>

#include <algorithm>

namespace steading::desktop {
namespace {

constexpr int railMargin = 3;
constexpr int railIconSide = 18;
constexpr int railPadding = 6;

QToolButton* makeMenuButton(std::string_view icon, const QString& name, QMenu& menu)
{
    QToolButton* button = makeButton(icon, name, [] {});
    button->setMenu(&menu);
    button->setPopupMode(QToolButton::InstantPopup);
    return button;
}

} // namespace

TownButtons::TownButtons(PanelContext& context, Layouts& layouts, QMenu& overlays, std::function<void(bool)> onAdvise)
    : Plate(context)
{
    setObjectName(QStringLiteral("townButtons"));
    setStyleSheet(QStringLiteral("QToolButton { padding: 0; }"));
    addDock(layouts, "axe", tr("Trades"), "trades");
    addDock(layouts, "crate", tr("Stocks"), "stocks");
    addDock(layouts, "link", tr("Chains"), "chains");
    addDock(layouts, "home", tr("Buildings"), "buildings");
    addDock(layouts, "person", tr("Citizens"), "citizens");
    m_adviser = add(makeToggle("help", tr("Advice"), std::move(onAdvise)), tr("Ask the steward what to do next"));
    m_adviser->setObjectName(QStringLiteral("askTheSteward"));
    add(makeMenuButton("layers", tr("Overlays"), overlays));
    addDock(layouts, "scales", tr("Merchant"), "merchant");
    addDock(layouts, "region", tr("Region"), "region");
    addDock(layouts, "standing", tr("Standing"), "standing");
    addDock(layouts, "council", tr("Council"), "council");
    addDock(layouts, "book", tr("Guide"), "guide");
    addDock(layouts, "people", tr("People"), "people");
    addDock(layouts, "map", tr("Districts"), "districts");
    addDock(layouts, "wagon", tr("Routes"), "routes");
    addDock(layouts, "town", tr("Town"), "town");
    addDock(layouts, "bell", tr("Notices"), "notices");
    m_timeline = addDock(layouts, "clock", tr("Timeline"), "timeline");
    m_steward =
        add(makeToggle("steward", tr("Steward"), [this](bool on) { setSteward(*window(), this->context(), on); }),
            tr("Let the steward run the town"));
    add(makeButton("star", tr("Achievements"), [this] { showAchievements(*window(), this->context()); }));

    auto* rest = new QMenu(this);
    connect(rest, &QMenu::aboutToShow, this, &TownButtons::fillMenu);
    m_more = add(makeMenuButton("menu", tr("More"), *rest));
    m_more->setObjectName(QStringLiteral("moreButtons"));
    m_buttons.pop_back();
}

QToolButton* TownButtons::add(QToolButton* button, const QString& about)
{
    button->setParent(this);
    button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    button->setIconSize({railIconSide, railIconSide});
    button->setFont(theme::font(theme::smallText - 1, QFont::Medium));
    button->setToolTip(plainToolTip(about));
    return m_buttons.emplace_back(button);
}

QToolButton* TownButtons::addDock(Layouts& layouts, std::string_view icon, const QString& name, const char* id)
{
    QToolButton* button =
        add(makeToggle(icon, name, [&layouts, id](bool /*on*/) { layouts.toggle(QLatin1String(id)); }));
    button->setObjectName(QStringLiteral("open.") + QLatin1String(id));
    connect(&layouts, &Layouts::docksChanged, button,
            [&layouts, button, id] { button->setChecked(layouts.isInFront(QLatin1String(id))); });
    return button;
}

void TownButtons::setAdvising(bool advising)
{
    m_adviser->setChecked(advising);
}

void TownButtons::setMostHeight(int height)
{
    const QFontMetrics font = m_more->fontMetrics();
    QRect place(railMargin, railMargin, 0, railIconSide + font.height() + railPadding);
    const auto places = static_cast<std::size_t>(std::max((height - 2 * railMargin) / place.height(), 1));
    const std::size_t shown = places >= m_buttons.size() ? m_buttons.size() : places - 1;
    for (std::size_t i = 0; i <= shown; ++i) {
        const QToolButton* button = i < shown ? m_buttons[i] : m_more;
        place.setWidth(std::max(place.width(), font.horizontalAdvance(button->text()) + railPadding));
    }
    for (std::size_t i = 0; i <= m_buttons.size(); ++i) {
        const bool isMore = i == m_buttons.size();
        QToolButton* button = isMore ? m_more : m_buttons[i];
        button->setVisible(isMore ? shown < m_buttons.size() : i < shown);
        if (!button->isHidden()) {
            button->setGeometry(place);
            place.translate(0, place.height());
        }
    }
    m_size = {place.width() + 2 * railMargin, place.top() + railMargin};
}

void TownButtons::fillMenu()
{
    QMenu& menu = *m_more->menu();
    menu.clear();
    for (QToolButton* button : m_buttons) {
        if (!button->isHidden()) {
            continue;
        }
        if (button->menu() != nullptr) {
            menu.addMenu(button->menu());
            continue;
        }
        QAction* action = menu.addAction(button->icon(), button->text(), button, &QToolButton::click);
        action->setEnabled(button->isEnabled());
        action->setCheckable(button->isCheckable());
        action->setChecked(button->isChecked());
    }
}

void TownButtons::present(const protocol::Frame& frame)
{
    m_steward->setChecked(frame.play.steward);
    m_timeline->setEnabled(!frame.play.noRewind);
    m_timeline->setToolTip(frame.play.noRewind ? tr("This town is played without rewinding.") : QString());
}

} // namespace steading::desktop
