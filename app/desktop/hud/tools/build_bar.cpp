#include "app/desktop/hud/tools/build_bar.h"

#include "app/desktop/hud/tools/bar_layout.h"
#include "app/desktop/hud/tools/building_items.h"
#include "app/desktop/hud/tools/tool_items.h"
#include "panels/theme/controls.h"
#include "panels/words/text.h"
#include "panels/words/words.h"

#include <QEvent>
#include <QLabel>
#include <QToolButton>

#include <algorithm>

namespace steading::desktop {

using protocol::Catalogue;
using theme::Role;

BuildBar::BuildBar(PanelContext& context, Tools& tools, BuildPalette& buildPalette)
    : Plate(context), m_tools(tools), m_palette(buildPalette)
{
    addSwitch("grid", tr("Grid"), tr("Keep to whole cells and right angles"), &Tools::onGrid, &Tools::setOnGrid);
    addSwitch("plan", tr("Plan"), tr("Place buildings as plans, which wait until you release them"), &Tools::planning,
              &Tools::setPlanning);
    connect(&tools, &Tools::chosen, this, [this] {
        m_palette.hide();
        // It may have come from a goal or a card, and not from the bar.
        const auto held =
            std::ranges::find_if(m_groupOfTool, [this](const auto& one) { return one.first == m_tools.tool(); });
        light(held != m_groupOfTool.end() ? held->second : nullptr);
    });
    connect(&context.selection(), &Selection::changed, this, [this] {
        if (!this->context().selection().empty()) {
            closePalette();
        }
    });
}

void BuildBar::present(const protocol::Frame& frame)
{
    if (std::exchange(m_catalogue, frame.catalogue) != frame.catalogue) {
        fill();
    }
    if (std::exchange(m_access, frame.hud->access) != frame.hud->access && !m_palette.isHidden()) {
        for (const Group& group : m_groups) {
            if (group.button->isChecked()) {
                m_palette.open(group.items());
            }
        }
    }
    markGroups(*frame.hud);
    if (shownGroups() != m_laidOut) {
        layOut();
    }
}

void BuildBar::fill()
{
    m_tools.choose({});
    m_groupOfTool.clear();
    m_seen.clear();
    for (const Group& group : std::exchange(m_groups, {})) {
        delete group.button;
    }
    for (const std::string& key : m_catalogue->groups) {
        const std::vector<BuildingKind> kinds = kindsIn(key, *m_catalogue);
        const auto items = [this, kinds] {
            std::vector<PaletteItem> all;
            // Another game may have begun since the bar was filled.
            if (const protocol::Frame& frame = *context().frame(); frame.catalogue == m_catalogue) {
                for (const BuildingKind kind : kinds) {
                    all.push_back(itemOf(kind, *m_catalogue, *frame.hud));
                }
            }
            return all;
        };
        addGroup(key, groupIcon(key), keyText(key), {.kinds = kinds, .items = items});
    }
    for (const ToolGroup& group : toolGroups(*m_catalogue)) {
        addGroup(group.key, group.icon, group.name, {.items = [items = group.items] { return items; }});
    }
    m_laidOut.clear();
}

void BuildBar::addSwitch(const char* key, const QString& name, const QString& about, bool (Tools::*isOn)() const,
                         void (Tools::*set)(bool))
{
    QToolButton* button = makeToggle(key, name, [this, set](bool on) { (m_tools.*set)(on); });
    button->setParent(this);
    button->setObjectName(QLatin1String(key));
    button->setToolTip(toolTipOf(name, about));
    button->setFont(theme::font(theme::smallText, QFont::Medium));
    button->setChecked((m_tools.*isOn)());
    connect(&m_tools, &Tools::switched, button, [this, button, isOn] { button->setChecked((m_tools.*isOn)()); });
    m_switches.push_back(button);
}

void BuildBar::addGroup(const std::string& key, std::string_view icon, const QString& name, Group group)
{
    const std::vector<PaletteItem> items = group.items();
    if (items.empty()) {
        return;
    }
    group.button = makeToggle(icon, name, [this, index = m_groups.size()](bool on) { toggle(m_groups.at(index), on); });
    group.button->setObjectName(toQString(key));
    group.button->setParent(this);
    group.button->setFont(theme::font(theme::smallText, QFont::Medium));
    group.dot = makeLabel(QStringLiteral("●"), Role::Accent);
    group.dot->setParent(group.button);
    group.dot->setAlignment(Qt::AlignRight | Qt::AlignTop);
    group.dot->setFont(theme::font(theme::smallText - 1));
    group.dot->setAttribute(Qt::WA_TransparentForMouseEvents);
    group.dot->hide();
    group.button->installEventFilter(this);
    for (const PaletteItem& item : items) {
        m_groupOfTool.emplace_back(item.tool, group.button);
    }
    m_groups.emplace_back(std::move(group)).button->show();
}

void BuildBar::toggle(const Group& group, bool on)
{
    const std::vector<PaletteItem> items = group.items();
    const bool direct = items.size() == 1 && items.front().lockedBy.isEmpty();
    // While a tool from its palette is in hand, a click on the lit group asks for the palette again.
    on = on || (m_tools.inHand() && !direct);
    m_tools.choose(on && direct ? items.front().tool : Tool());
    light(on ? group.button : nullptr);
    if (on && !direct) {
        m_palette.open(items);
    }
    for (const PaletteItem& item : items) {
        if (item.isNew) {
            m_seen.insert(std::get<BuildingKind>(item.tool).index());
        }
    }
    group.dot->hide();
}

void BuildBar::markGroups(const protocol::HudReport& hud)
{
    const Catalogue& catalogue = *m_catalogue;
    const auto isInSight = [&](BuildingKind kind) {
        return catalogue[catalogue[kind].rank].level <= catalogue[hud.rank].level + 1;
    };
    const auto isUnseen = [&](BuildingKind kind) {
        return isNew(kind, catalogue, hud) && !m_seen.contains(kind.index());
    };
    for (const Group& group : m_groups) {
        group.button->setVisible(group.kinds.empty() || std::ranges::any_of(group.kinds, isInSight));
        const bool unseen = std::ranges::any_of(group.kinds, isUnseen);
        group.dot->setVisible(unseen);
        group.button->setToolTip(unseen ? group.button->text() + u'\n' + tr("Something new has opened")
                                        : group.button->text());
    }
}

/// Each dot sits on the shoulder of its icon.
bool BuildBar::eventFilter(QObject* watched, QEvent* event)
{
    const auto group = std::ranges::find(m_groups, qobject_cast<QToolButton*>(watched), &Group::button);
    if (event->type() == QEvent::Resize && group != m_groups.end()) {
        const bool beside = group->button->toolButtonStyle() == Qt::ToolButtonTextBesideIcon;
        group->dot->setGeometry(0, 0, beside ? 28 : group->button->width() / 2 + 17, 14);
    }
    return Plate::eventFilter(watched, event);
}

void BuildBar::light(const QToolButton* group)
{
    for (const Group& each : m_groups) {
        each.button->setChecked(each.button == group);
    }
}

bool BuildBar::closePalette()
{
    if (m_palette.isHidden()) {
        return false;
    }
    m_palette.hide();
    light(nullptr);
    return true;
}

std::vector<QToolButton*> BuildBar::shownGroups() const
{
    std::vector<QToolButton*> shown;
    for (const Group& group : m_groups) {
        if (!group.button->isHidden()) {
            shown.push_back(group.button);
        }
    }
    return shown;
}

void BuildBar::setRoom(int preferred, int most)
{
    if (std::exchange(m_room, {preferred, most}) != std::pair(preferred, most)) {
        layOut();
    }
}

void BuildBar::layOut()
{
    m_laidOut = shownGroups();
    const auto [preferred, most] = m_room;
    m_size = arrangeBar(m_laidOut, m_switches, barKeepsNames(m_laidOut, m_switches, preferred) ? preferred : most);
    updateGeometry();
}

} // namespace steading::desktop
