#include "app/desktop/hud/tools/hint_plate.h"

#include "app/desktop/view/tools.h"
#include "panels/theme/appearance.h"
#include "panels/theme/controls.h"
#include "panels/words/text.h"

#include <QLabel>

#include <algorithm>

namespace steading::desktop {

using namespace std::chrono_literals;
using theme::Role;

namespace {

constexpr QMargins hintMargins(14, 6, 14, 7);
constexpr int hintSpacing = 2;
constexpr int widestHint = 760;
constexpr int narrowestHint = 340;

} // namespace

HintPlate::HintPlate(PanelContext& context, Tools& tools, const KeyBindings& keys)
    : Plate(context), m_tools(tools), m_keys(keys), m_text(makeLabel()), m_outcome(makeLabel()),
      m_warning(makeLabel({}, Role::Warning)), m_detail(makeLabel({}, Role::Muted))
{
    // The land behind it can still be built on.
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setInterval(50ms);
    m_text->setObjectName(QStringLiteral("hint"));
    m_outcome->setObjectName(QStringLiteral("hintOutcome"));
    m_warning->setObjectName(QStringLiteral("hintWarning"));
    m_detail->setObjectName(QStringLiteral("hintDetail"));
    m_text->setFont(theme::font(theme::normalText, QFont::Medium));
    m_detail->setFont(theme::font(theme::smallText));
    for (QLabel* label : lines()) {
        label->setParent(this);
        label->setWordWrap(true);
        label->setAlignment(Qt::AlignCenter);
    }
    connect(&tools, &Tools::moved, this, [this] { refresh(); });
}

void HintPlate::present(const protocol::Frame& frame)
{
    const Hint hint =
        m_tools.inHand() ? toolHint(m_tools.hand(), m_tools.answerIn(frame), frame, m_keys) : playHint(frame.play);
    setTone(*m_text, theme::roleOf(hint.tone));
    if (hint.text != m_text->text() || hint.outcome != m_outcome->text() || hint.warning != m_warning->text() ||
        hint.detail != m_detail->text()) {
        m_text->setText(hint.text);
        m_outcome->setText(hint.outcome);
        m_warning->setText(hint.warning);
        m_detail->setText(hint.detail);
        fit();
    }
}

void HintPlate::placeIn(const QRect& room, std::vector<const QWidget*> neighbours)
{
    m_room = room;
    m_neighbours = std::move(neighbours);
    fit();
}

QRect HintPlate::freeStrip() const
{
    constexpr int gap = 8;
    constexpr int usualHeight = 100;
    QRect strip = m_room;
    strip.setTop(m_room.bottom() - theme::withText(usualHeight));
    for (const QWidget* neighbour : m_neighbours) {
        const QRect taken = neighbour->geometry();
        if (neighbour->isHidden() || !taken.intersects(strip)) {
            continue;
        }
        if (taken.center().x() < m_room.center().x()) {
            strip.setLeft(taken.right() + gap);
        } else {
            strip.setRight(taken.left() - gap);
        }
    }
    return strip;
}

void HintPlate::fit()
{
    const QRect free = freeStrip();
    const QRect strip = free.width() >= narrowestHint ? free : m_room;
    const int sides = hintMargins.left() + hintMargins.right();
    int width = 0;
    for (const QLabel* label : lines()) {
        width = std::max(width, label->fontMetrics().size(0, label->text()).width() + 4);
    }
    width = std::min({width, theme::withText(widestHint), std::max(strip.width() - sides, 1)});
    int top = hintMargins.top();
    for (QLabel* label : lines()) {
        label->setVisible(!label->text().isEmpty());
        label->setGeometry(hintMargins.left(), top, width, label->heightForWidth(width));
        top += label->isHidden() ? 0 : label->height() + hintSpacing;
    }
    const QSize size(width + sides, top - hintSpacing + hintMargins.bottom());
    const int left =
        std::max(strip.left(), std::min(m_room.center().x() - size.width() / 2, strip.right() + 1 - size.width()));
    setGeometry({QPoint(left, m_room.bottom() + 1 - size.height()), size});
}

void HintPlate::paintEvent(QPaintEvent* event)
{
    if (!m_text->text().isEmpty()) {
        Plate::paintEvent(event);
    }
}

Hint HintPlate::playHint(const protocol::PlayReport& play)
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
