#include "app/desktop/hud/tools/tool_hints.h"

#include "app/desktop/hud/tools/preview_words.h"
#include "app/desktop/settings/key_bindings.h"
#include "app/desktop/view/placing/hand.h"
#include "app/desktop/view/placing/tool_commands.h"
#include "app/desktop/view/placing/tool_marks.h"
#include "game/base/geometry/curve.h"
#include "panels/words/surroundings_words.h"
#include "panels/words/text.h"
#include "panels/words/words.h"

#include <QCoreApplication>

#include <algorithm>

namespace steading::desktop {
namespace {

using protocol::OrderPreview;

/// Lines break only between the parts, unless one is long.
QString dotted(QStringList parts)
{
    constexpr int longestUnbroken = 34;
    parts.removeAll(QString());
    for (QString& part : parts) {
        if (part.size() <= longestUnbroken) {
            part.replace(u' ', QChar::Nbsp);
        }
    }
    return parts.join(QStringLiteral("\u00a0 ·  "));
}

int lengthInCells(const std::vector<Point>& track)
{
    int length = Point::perCell; // From the edge of its first cell to that of its last.
    for (std::size_t next = 1; next < track.size(); ++next) {
        length += distanceBetween(track[next - 1], track[next]);
    }
    return (length + Point::perCell / 2) / Point::perCell;
}

class ToolHints {
    Q_DECLARE_TR_FUNCTIONS(ToolHints)

public:
    ToolHints(const Hand& hand, const protocol::Frame& frame, const KeyBindings& keys)
        : m_hand(hand), m_catalogue(*frame.catalogue), m_hud(*frame.hud), m_keys(keys)
    {
    }

    [[nodiscard]] Hint about(const OrderPreview* answer) const
    {
        auto [name, uses] = std::visit([this](const auto& tool) { return this->wordsFor(tool); }, m_hand.tool());
        const bool places = std::holds_alternative<RoadKind>(m_hand.tool()) ||
                            (m_hand.canTurn() && !std::holds_alternative<MoveTool>(m_hand.tool()));
        if (m_hand.planning() && places) {
            name = tr("%1, as a plan").arg(name);
        }
        Hint hint{name, dotted(uses << tr("Esc to stop"))};
        if (answer == nullptr) {
            return hint;
        }
        if (!answer->refusal) {
            hint.text = dotted({movedIn(*answer), name, extentOf(*answer), amountsText(answer->cost, m_catalogue)});
            hint.outcome = dotted(prospectTexts(answer->prospect, m_catalogue) << emissions() << remarkTexts(*answer));
            hint.warning = warningTexts(*answer, m_catalogue, m_hud).join(u'\n');
        } else if (isAtFault(*answer)) {
            hint = {refusalText(*answer->refusal), hint.detail, Tone::Bad, {}, lackText(*answer)};
        }
        return hint;
    }

private:
    struct Words {
        QString name;
        QStringList uses;
    };

    [[nodiscard]] QStringList turning() const
    {
        return {tr("%1, %2 or %3 to turn")
                    .arg(m_keys.nameOf(tool_key::turnBack), m_keys.nameOf(tool_key::turnOn),
                         m_keys.nameOf(tool_key::quarterTurn)),
                grid()};
    }

    [[nodiscard]] QString grid() const
    {
        return (m_hand.onGrid() ? tr("%1 to leave the grid") : tr("%1 for the grid"))
            .arg(m_keys.nameOf(tool_key::grid));
    }

    static QStringList takingBack() { return {tr("With Shift, takes it back")}; }
    static Words wordsFor(std::monostate) { return {}; }
    static Words wordsFor(Clearable) { return {tr("Drag over the land to clear"), takingBack()}; }
    static Words wordsFor(TunnelTool) { return {tr("Drag from one side of a hill to the other")}; }

    static Words wordsFor(DistrictBrush)
    {
        return {tr("Drag over land to add it to the district"), {tr("With Shift, takes land out")}};
    }

    [[nodiscard]] Words wordsFor(BuildingKind kind) const
    {
        const protocol::BuildingInfo& info = m_catalogue[kind];
        const QString use = goesInRows(info) ? tr("Click for one, drag for a row") : tr("Click to place, drag to aim");
        return {nameText(info.name), QStringList(info.dragged() ? tr("Drag to size") : use)
                                         << turning() << tr("Shift for no snapping")};
    }

    [[nodiscard]] Words wordsFor(RoadKind kind) const
    {
        const QString name = nameText(m_catalogue[kind].name);
        const std::optional<RoadInHand>& road = m_hand.road();
        if (m_hand.keys().shift) {
            return {tr("Click a stretch that is not built yet, or drag along it, to take it back")};
        }
        if (!road) {
            const QString use = m_hand.onGrid() ? tr("Drag a line, or click each corner")
                                                : tr("Drag a line, or click three points of a curve");
            return {name, QStringList{use, grid()} << takingBack()};
        }
        if (road->heading || m_hand.onGrid()) {
            return {name, {tr("Click to carry it on"), tr("Right-click to end it here")}};
        }
        return {name,
                {road->through ? tr("Click where it ends")
                               : tr("Click a point that it bends through, or twice for a straight road")}};
    }

    static Words wordsFor(AreaTool tool)
    {
        switch (tool) {
        case AreaTool::Demolish:
            return {tr("Drag over buildings and roads to pull down"), takingBack()};
        case AreaTool::Prioritise:
            return {tr("Drag over work that should be done first"), takingBack()};
        case AreaTool::Release:
            return {tr("Drag over plans to let work begin"), {tr("With Shift, makes plans of new sites")}};
        case AreaTool::Copy:
            break;
        }
        return {tr("Drag over the buildings and roads to copy")};
    }

    static Words wordsFor(Shaping shaping)
    {
        if (shaping == Shaping::Raise || shaping == Shaping::Lower) {
            return {shaping == Shaping::Raise ? tr("Drag over ground to raise") : tr("Drag over ground to lower"),
                    takingBack()};
        }
        return {shaping == Shaping::Ramp ? tr("Drag from the foot of a slope to its top")
                                         : tr("Drag over ground to level"),
                takingBack()};
    }

    [[nodiscard]] Words wordsFor(MoveTool move) const
    {
        return move.building ? Words{tr("Click where it should go"), turning() << tr("Shift for no snapping")}
                             : Words{tr("Click the building to move")};
    }

    [[nodiscard]] Words wordsFor(const BlueprintTool& blueprint) const
    {
        return {blueprint->name.empty() ? tr("Copy") : toQString(blueprint->name),
                QStringList(tr("Click to place, drag to aim")) << turning()};
    }

    [[nodiscard]] QString movedIn(const OrderPreview& answer) const
    {
        const bool moves = std::holds_alternative<MoveTool>(m_hand.tool()) && !answer.sites.empty();
        return moves ? nameText(m_catalogue[answer.sites.front().kind].name) : QString();
    }

    [[nodiscard]] QString emissions() const
    {
        const auto* kind = std::get_if<BuildingKind>(&m_hand.tool());
        return kind != nullptr ? emissionsText(m_catalogue[*kind]) : QString();
    }

    [[nodiscard]] QString extentOf(const OrderPreview& answer) const
    {
        if (std::holds_alternative<RoadKind>(m_hand.tool()) || std::holds_alternative<TunnelTool>(m_hand.tool())) {
            return answer.tracks.empty() ? QString() : tr("%n cells long", nullptr, lengthInCells(answer.tracks[0]));
        }
        const auto placed =
            static_cast<int>(std::ranges::count_if(answer.sites, [](const auto& site) { return !site.refusal; }));
        if (answer.sites.size() > 1 || answer.copied) {
            return std::holds_alternative<BuildingKind>(m_hand.tool()) ? tr("%n in a row", nullptr, placed)
                                                                       : tr("%n buildings", nullptr, placed);
        }
        if (answer.sites.empty()) {
            const Cell size = m_hand.pointer() ? m_hand.dragged().footprint().size : Cell{1, 1};
            return m_hand.canTurn() ? QString() : tr("%1 × %2").arg(size.x).arg(size.y);
        }
        const auto [middle, size, angle] = answer.sites.front().footprint;
        return angle == Angle() ? tr("%1 × %2").arg(size.x).arg(size.y)
                                : tr("%1 × %2 at %3°").arg(size.x).arg(size.y).arg(angle.degrees);
    }

    const Hand& m_hand;
    const protocol::Catalogue& m_catalogue;
    const protocol::HudReport& m_hud;
    const KeyBindings& m_keys;
};

} // namespace

Hint toolHint(const Hand& hand, const OrderPreview* answer, const protocol::Frame& frame, const KeyBindings& keys)
{
    return ToolHints(hand, frame, keys).about(answer);
}

} // namespace steading::desktop
