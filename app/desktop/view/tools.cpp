#include "app/desktop/view/tools.h"

#include "app/desktop/view/placing/tool_marks.h"
#include "game/base/geometry/curve.h"
#include "panels/words/words.h"

#include <utility>

namespace steading::desktop {
namespace {

namespace gestures = protocol::gestures;

/// Whether a ghost that answers the one gesture is, to the player's eye, at the other.
bool standsFor(const protocol::Gesture& answered, const protocol::Gesture& clicked)
{
    constexpr int mostLag = 3 * Point::perCell / 2;
    return answered.stroke == clicked.stroke && answered.shape.index() == clicked.shape.index() &&
           distanceBetween(answered.pointer, clicked.pointer) <= mostLag &&
           !std::holds_alternative<gestures::Copy>(clicked.shape);
}

} // namespace

Tools::Tools(PanelContext& context) : m_context(context)
{
    connect(&context, &PanelContext::published, this, &Tools::take);
    connect(&context, &PanelContext::markDistrict, this, [this](int number) { choose(DistrictBrush{number}); });
}

void Tools::choose(Tool tool)
{
    const bool lacksBlueprint = tool == Tool(BlueprintTool());
    if (const auto* kind = std::get_if<BuildingKind>(&tool); kind != nullptr && m_game) {
        m_hand.take(tool, (*m_game)[*kind]);
    } else {
        m_hand.take(lacksBlueprint ? Tool() : std::move(tool));
    }
    m_firstStroke = m_hand.stroke();
    m_shown.reset();
    if (inHand()) {
        m_context.selection().clear();
    }
    ask();
    emit chosen();
    if (lacksBlueprint) {
        emit blueprintWanted();
    }
}

void Tools::pickUp(Cell building)
{
    choose(MoveTool{});
    click({.shape = gestures::Lift{building}, .stroke = m_hand.stroke()});
    ask();
}

void Tools::turn(int degrees)
{
    if (m_hand.canTurn()) {
        m_hand.turn(degrees, shownAngle());
        ask();
    }
}

bool Tools::backOut()
{
    const bool held = inHand();
    if (m_hand.backOut()) {
        ask();
    } else if (held) {
        choose({});
    }
    return held;
}

void Tools::setOnGrid(bool on)
{
    m_hand.setOnGrid(on);
    ask();
    emit switched();
}

void Tools::setPlanning(bool on)
{
    m_hand.setPlanning(on);
    ask();
    emit switched();
}

void Tools::suggest(std::optional<protocol::OrderPreview> order)
{
    m_suggested = std::move(order);
    emit moved();
}

void Tools::pointAt(std::optional<Point> place, HeldKeys keys, Angle ofView)
{
    m_hand.setViewAngle(ofView);
    if (m_hand.moveTo(place, keys) && inHand()) {
        ask();
    }
}

void Tools::press()
{
    m_hand.press(shownAngle());
}

void Tools::release()
{
    if (std::optional<protocol::Gesture> gesture = m_hand.release()) {
        click(*std::move(gesture));
    }
    ask();
}

void Tools::click(protocol::Gesture gesture)
{
    if (m_clicks.empty() && std::holds_alternative<Command>(gesture.shape)) {
        m_context.order(std::get<Command>(gesture.shape));
    } else if (m_clicks.empty() && m_shown && standsFor(*m_shown->gesture, gesture)) {
        carryOut(*std::exchange(m_shown, nullptr));
    } else {
        m_clicks.push_back(std::make_shared<const protocol::Gesture>(std::move(gesture)));
    }
}

void Tools::ask()
{
    if (m_clicks.empty()) {
        std::optional<protocol::Gesture> gesture = m_hand.gesture();
        m_asked = gesture ? std::make_shared<const protocol::Gesture>(*std::move(gesture)) : nullptr;
        m_context.send(protocol::PreviewOrder{m_asked});
    } else if (std::exchange(m_asked, m_clicks.front()) != m_clicks.front()) {
        m_context.send(protocol::PreviewOrder{m_asked});
    }
    emit moved();
}

void Tools::take(const protocol::Frame& frame)
{
    if (std::exchange(m_game, frame.catalogue) != frame.catalogue) {
        m_clicks.clear();
    } else if (!m_clicks.empty() && frame.preview && frame.preview->gesture == m_clicks.front()) {
        m_clicks.pop_front();
        carryOut(*frame.preview);
        ask();
    }
}

void Tools::carryOut(const protocol::OrderPreview& preview)
{
    const protocol::Gesture::Shape& shape = preview.gesture->shape;
    const bool stillHeld = preview.gesture->stroke >= m_firstStroke;
    if (preview.command) {
        m_context.order(*preview.command);
    } else if (preview.refusal) {
        emit m_context.notify(refusalText(*preview.refusal), Tone::Warning);
    }
    if (!stillHeld) {
        return;
    }
    if (preview.refusal) {
        m_hand.tryAgain();
    } else if (std::holds_alternative<gestures::Road>(shape) && m_clicks.empty()) {
        m_hand.continueRoad(preview.tracks.front());
    } else if (std::holds_alternative<gestures::Lift>(shape)) {
        m_hand.holdAt(preview.sites.front().footprint.angle);
        choose(MoveTool{preview.sites.front().footprint});
    } else if (std::holds_alternative<gestures::Carry>(shape)) {
        choose({});
    } else if (preview.copied) {
        choose(preview.copied);
        emit copied(*preview.copied);
    }
}

std::optional<Angle> Tools::shownAngle() const
{
    const bool single = m_shown && m_shown->sites.size() == 1 && !std::holds_alternative<BlueprintTool>(tool());
    return single ? std::optional(m_shown->sites.front().footprint.angle) : std::nullopt;
}

const protocol::OrderPreview* Tools::answerIn(const protocol::Frame& frame) const
{
    return m_asked && frame.preview && frame.preview->gesture->stroke >= m_firstStroke ? frame.preview.get() : nullptr;
}

void Tools::show(scene::Overlay& overlay, const protocol::Frame& frame)
{
    m_shown = answerIn(frame) != nullptr ? frame.preview : nullptr;
    if (m_suggested && !inHand()) {
        addSuggestion(overlay, *m_suggested, frame);
    }
    if (m_shown) {
        addPreview(overlay, *m_shown, frame);
    }
    addHand(overlay, m_hand, m_shown && isAtFault(*m_shown));
}

} // namespace steading::desktop
