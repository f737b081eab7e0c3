#include "app/desktop/hud/hint_plate.h"

#include "app/desktop/settings/key_bindings.h"
#include "app/desktop/view/tools.h"
#include "game/base/overloaded.h"
#include "panels/theme/controls.h"
#include "panels/words/text.h"
#include "panels/words/words.h"

#include <QBoxLayout>
#include <QLabel>

namespace steading::desktop {

using namespace std::chrono_literals;
using theme::Role;

HintPlate::HintPlate(PanelContext& context, Tools& tools, const KeyBindings& keys)
    : Plate(context), m_tools(tools), m_keys(keys), m_text(makeLabel()), m_detail(makeLabel({}, Role::Muted))
{
    // The land behind it can still be built on.
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setInterval(50ms);
    m_text->setObjectName(QStringLiteral("hint"));
    m_detail->setObjectName(QStringLiteral("hintDetail"));
    m_text->setFont(theme::font(theme::normalText, QFont::Medium));
    m_detail->setFont(theme::font(theme::smallText));
    QVBoxLayout* column = makeColumn(this);
    column->setContentsMargins(14, 6, 14, 7);
    column->setSpacing(2);
    for (QLabel* label : {m_text, m_detail}) {
        column->addWidget(label, 0, Qt::AlignHCenter);
    }
    connect(&tools, &Tools::moved, this, [this] { refresh(); });
}

void HintPlate::present(const protocol::Frame& frame)
{
    const Hint hint = m_tools.inHand() ? toolHint(frame) : playHint(frame.play);
    m_text->setText(hint.text);
    setTone(*m_text, theme::roleOf(hint.tone));
    m_detail->setText(hint.detail);
    m_detail->setVisible(!hint.detail.isEmpty());
}

void HintPlate::paintEvent(QPaintEvent* event)
{
    if (!m_text->text().isEmpty()) {
        Plate::paintEvent(event);
    }
}

HintPlate::Hint HintPlate::toolHint(const protocol::Frame& frame) const
{
    const protocol::Catalogue& catalogue = *frame.catalogue;
    const QString takeBack = tr("With Shift, takes it back  ·  Esc to stop");
    Hint hint = std::visit(
        Overloaded{
            [](std::monostate) { return Hint{}; },
            [&](BuildingKind kind) {
                const QString use = catalogue[kind].dragged() ? tr("Drag to size  ·  %1 to turn  ·  Esc to stop")
                                                              : tr("Click to place  ·  %1 to turn  ·  Esc to stop");
                return Hint{nameText(catalogue[kind].name), use.arg(m_keys.nameOf(Qt::Key_R))};
            },
            [&](RoadKind kind) { return Hint{tr("%1: drag a line").arg(nameText(catalogue[kind].name)), takeBack}; },
            [&](Clearable) { return Hint{tr("Drag over the land to clear"), takeBack}; },
            [&](AreaTool tool) {
                return Hint{tool == AreaTool::Demolish ? tr("Drag over buildings and roads to pull down")
                                                       : tr("Drag over work that should be done first"),
                            takeBack};
            },
        },
        m_tools.tool());

    const protocol::OrderPreview* preview = m_tools.previewIn(frame);
    if (preview != nullptr && preview->refusal && preview->refusal->reason != refusals::nothingThere) {
        return {refusalText(*preview->refusal), hint.detail, Tone::Bad};
    }
    if (preview != nullptr && !preview->cost.empty()) {
        std::vector<protocol::Amount> cost;
        cost.reserve(preview->cost.size());
        for (const auto& [good, amount] : preview->cost) {
            cost.push_back({good, amount});
        }
        hint.text = tr("%1  ·  %2").arg(hint.text, amountsText(cost, catalogue));
    }
    if (preview != nullptr && preview->soil) {
        hint.text = tr("%1  ·  Soil %2%").arg(hint.text).arg(*preview->soil);
    }
    if (preview != nullptr && preview->depositLeft) {
        hint.text = tr("%1  ·  %2% left to dig").arg(hint.text).arg(*preview->depositLeft);
    }
    return hint;
}

HintPlate::Hint HintPlate::playHint(const protocol::PlayReport& play)
{
    if (play.seekProgress) {
        return {tr("Travelling through time: %1%").arg(qRound(*play.seekProgress * 100)), tr("Esc to stop")};
    }
    if (play.inThePast && play.inOlderEpoch) {
        return {tr("In an older epoch"), tr("What happened next cannot be played again. Playing on starts a branch."),
                Tone::Warning};
    }
    if (play.inThePast) {
        return {tr("In the past"), tr("Playing on repeats what happened. Give any order to change it."), Tone::Warning};
    }
    if (play.fallingBehind && !play.paused && play.speed != protocol::unlimitedSpeed) {
        return {tr("This machine manages %1× of the %2× asked")
                    .arg(decimalText(play.ticksPerSecond / ticksPerSecond, 1))
                    .arg(play.speed),
                {},
                Tone::Warning};
    }
    return play.paused ? Hint{tr("Paused")} : Hint{};
}

} // namespace steading::desktop
