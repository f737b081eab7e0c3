#include "app/desktop/goals/ending_screen.h"

#include "app/desktop/goals/aim_list.h"
#include "app/desktop/goals/story_words.h"
#include "app/desktop/goals/tale_words.h"
#include "game/base/random.h"
#include "game/goals/scenarios.h"
#include "panels/dock/panel.h"
#include "panels/theme/controls.h"
#include "panels/words/text.h"
#include "panels/words/words.h"

#include <QGridLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QScrollArea>

#include <cmath>

namespace steading::desktop {
namespace {

using protocol::Ending;
using protocol::EndingKind;
using theme::Role;

constexpr int endingWidth = 440;
constexpr int asideWidth = 390;
constexpr int endingMargin = 56;

bool isAWin(EndingKind kind)
{
    return kind == EndingKind::WorkFinished || kind == EndingKind::ScenarioWon;
}

QLabel* makeParagraph(const QString& text, Role role, const QFont& font)
{
    QLabel* label = makeLabel(text, role);
    label->setFont(font);
    label->setWordWrap(true);
    return label;
}

QScrollArea* makePage(QWidget* content, int width)
{
    auto* scroll = new QScrollArea;
    scroll->setFixedWidth(width);
    scroll->setFocusPolicy(Qt::NoFocus);
    scroll->setWidgetResizable(true);
    scroll->setWidget(content);
    scroll->setStyleSheet(QStringLiteral(
        "QScrollArea, QScrollArea > QWidget, QScrollArea > QWidget > .QWidget { background: transparent; }"));
    return scroll;
}

/// A year in the margin, where it changes, and a sentence beside it.
QWidget* makeTale(const std::vector<protocol::TaleLine>& tale)
{
    auto* content = new QWidget;
    content->setObjectName(QStringLiteral("tale"));
    auto* grid = new QGridLayout(content);
    grid->setContentsMargins(16, 12, 20, 12);
    grid->setSpacing(8);
    grid->setColumnStretch(1, 1);
    grid->setRowStretch(0, 1);
    grid->addWidget(makeParagraph(EndingScreen::tr("From the chronicle"), Role::Accent, theme::titleFont(20)), 1, 0, 1,
                    2);
    int year = 0;
    for (const protocol::TaleLine& line : tale) {
        const int row = grid->rowCount();
        if (std::exchange(year, yearOf(line.tick)) != yearOf(line.tick)) {
            grid->addWidget(makeLabel(yearText(line.tick), Role::Muted), row, 0, Qt::AlignTop);
        }
        grid->addWidget(makeParagraph(taleText(line), Role::Text, theme::font()), row, 1, Qt::AlignTop);
    }
    grid->setRowStretch(grid->rowCount(), 1);
    return content;
}

QWidget* makeForeword(const protocol::KindInfo& chapter)
{
    auto* content = new QWidget;
    QVBoxLayout* column = makeColumn(content);
    column->setContentsMargins(16, 12, 28, 12);
    column->setSpacing(8);
    column->addStretch(2);
    column->addWidget(makeParagraph(EndingScreen::tr("Next chapter: %1").arg(nameText(chapter.name)), Role::Accent,
                                    theme::titleFont(20)));
    column->addWidget(makeParagraph(nameText(chapter.about), Role::Text, theme::font(14)));
    column->addStretch(3);
    return content;
}

/// What stands on the far side of the view: the town's tale, or the first words of the next chapter. Or else null.
QWidget* makeAside(const protocol::GoalsReport& goals)
{
    if (!goals.ending->tale.empty()) {
        return makeTale(goals.ending->tale);
    }
    const bool goesOn = goals.ending->kind == EndingKind::ScenarioWon && goals.scenario && goals.scenario->next;
    return goesOn ? makeForeword(*goals.scenario->next) : nullptr;
}

QString titleOf(const Ending& ending)
{
    switch (ending.kind) {
    case EndingKind::WorkFinished:
        return ending.words.name.empty() ? EndingScreen::tr("The beacon is lit") : nameText(ending.words.name);
    case EndingKind::ScenarioWon:
        return EndingScreen::tr("Scenario won");
    case EndingKind::ScenarioLost:
        return EndingScreen::tr("Scenario lost");
    case EndingKind::TownDied:
        break;
    }
    return EndingScreen::tr("The last hearth is cold");
}

QString closingOf(const Ending& ending, const protocol::Frame& frame)
{
    const EndingKind kind = ending.kind;
    const QString town = toQString(frame.play.townName);
    if (kind == EndingKind::WorkFinished && !ending.words.name.empty()) {
        return nameText(ending.words.about) + QStringLiteral("\n\n") +
               EndingScreen::tr("%1 has done a great work, and you have won. The town goes on for as long as you like.")
                   .arg(town);
    }
    if (kind == EndingKind::WorkFinished) {
        return EndingScreen::tr("A generation carried its stones, and now its light is seen far beyond the valley. %1 "
                                "has done its great work, and you have won. The town goes on for as long as you like.")
            .arg(town);
    }
    if (kind != EndingKind::TownDied && frame.goals->scenario) {
        return nameText(frame.goals->scenario->closing);
    }
    return EndingScreen::tr("Nobody is left in %1. The forest will take back the paths.").arg(town);
}

/// A mod's scenario cannot be founded without the mod's folder.
bool isBuiltIn(const std::string& scenario)
{
    return std::ranges::count(goals::builtInScenarios(), scenario, &protocol::ScenarioInfo::key) > 0;
}

/// Early enough that something can still be done.
Tick secondChanceOf(const Ending& ending)
{
    if (ending.downfall && ending.downfall->cause != DeathCause::OldAge) {
        return inTimeBefore(ending.downfall->began);
    }
    // A town that grows old, or falls short of its aims, has been going wrong for years.
    const Ticks span = (ending.kind == EndingKind::TownDied ? 12 : 2) * ticksPerYear;
    return ending.tick - std::min<Ticks>(span, ending.tick.value);
}

} // namespace

EndingScreen::EndingScreen(PanelContext& context) : m_context(context)
{
    setObjectName(QStringLiteral("ending"));
    setAttribute(Qt::WA_NoMousePropagation);
    setCursor(Qt::ArrowCursor);
    makeColumn(this)->setContentsMargins(endingMargin, 0, 0, 0);
    m_sparks.setInterval(std::chrono::milliseconds(40));
    connect(&m_sparks, &QTimer::timeout, this, qOverload<>(&QWidget::update));
    connect(&context, &PanelContext::published, this, &EndingScreen::follow);
}

void EndingScreen::follow(const protocol::Frame& frame)
{
    const bool newGame = std::exchange(m_game, frame.catalogue) != frame.catalogue;
    const std::optional<Ending>& ending = frame.goals->ending;
    const std::optional<Ending> known = std::exchange(m_known, ending);
    if (newGame || !ending) {
        m_waiting = false;
        dismiss();
    }
    // A loaded town has shown its ending before, and so has one that is rewound to an earlier ending.
    if (ending && (newGame ? ending->kind == EndingKind::TownDied : !known || known->tick < ending->tick)) {
        open();
    }
}

void EndingScreen::setAllowed(bool allowed)
{
    m_allowed = allowed;
    if (!allowed) {
        m_waiting = dismiss() || m_waiting;
    } else if (m_waiting) {
        open();
    }
}

void EndingScreen::open()
{
    const std::shared_ptr<const protocol::Frame> frame = m_context.frame();
    m_waiting = !m_allowed;
    if (m_waiting || !frame || !frame->goals->ending) {
        return;
    }
    m_shown = *frame->goals->ending;
    auto* content = new QWidget;
    QVBoxLayout* column = makeColumn(content);
    column->setContentsMargins(0, 12, 12, 12);
    column->setSpacing(12);
    column->addStretch(2);
    addStory(*column, *frame);
    addFigures(*column);
    addChoices(*column, *frame);
    column->addStretch(3);

    auto* page = new QWidget;
    auto* row = new QHBoxLayout(page);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(makePage(content, endingWidth));
    row->addStretch();
    QWidget* aside = makeAside(*frame->goals);
    m_hasAside = aside != nullptr;
    if (m_hasAside) {
        row->addWidget(makePage(aside, asideWidth));
    }
    delete std::exchange(m_page, page);
    layout()->addWidget(page);
    m_sinceOpened.start();
    show();
    raise();
    if (celebrating()) {
        if (!theme::appearance().reducedMotion) {
            m_sparks.start();
        }
        emit m_context.lookAt(m_shown.place.x + 0.5, m_shown.place.y + 0.5);
    }
    emit changed();
    content->findChild<QPushButton*>()->setFocus();
}

bool EndingScreen::dismiss()
{
    if (isHidden()) {
        return false;
    }
    m_sparks.stop();
    hide();
    emit changed();
    return true;
}

bool EndingScreen::celebrating() const
{
    return !isHidden() && isAWin(m_shown.kind);
}

void EndingScreen::addStory(QBoxLayout& column, const protocol::Frame& frame)
{
    const std::optional<protocol::ScenarioReport>& scenario = frame.goals->scenario;
    const bool ofScenario = scenario && m_shown.kind != EndingKind::WorkFinished;
    const QString subject = ofScenario ? nameText(scenario->name) : toQString(frame.play.townName);
    QLabel* title =
        makeParagraph(titleOf(m_shown), isAWin(m_shown.kind) ? Role::Accent : Role::Text, theme::titleFont(36));
    title->setObjectName(QStringLiteral("endingTitle"));
    column.addWidget(makeParagraph(tr("%1  ·  %2").arg(subject, dateText(m_shown.tick)), Role::Muted, theme::font()));
    column.addWidget(title);
    column.addWidget(makeParagraph(closingOf(m_shown, frame), Role::Text, theme::font(15)));
    if (ofScenario) {
        auto* aims = new AimList;
        aims->setAims(scenario->aims);
        column.addWidget(aims);
    }
    if (m_shown.downfall) {
        column.addWidget(makeParagraph(downfallText(*m_shown.downfall), Role::Warning, theme::font(14)));
    }
}

void EndingScreen::addFigures(QBoxLayout& column) const
{
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(0);
    grid->setContentsMargins(0, 4, 0, 8);
    int place = 0;
    for (const auto& [figure, name] : {std::pair{m_shown.mostPeople, tr("Most people")},
                                       {m_shown.births, tr("Born")},
                                       {m_shown.arrivals, tr("Newcomers")},
                                       {m_shown.deaths, tr("Died")},
                                       {m_shown.buildings, tr("Buildings")}}) {
        grid->addWidget(makeParagraph(countText(figure), Role::Text, theme::numberFont(22)), 0, place);
        grid->addWidget(makeParagraph(name, Role::Muted, theme::font(theme::smallText)), 1, place, Qt::AlignTop);
        grid->setColumnStretch(place++, 1);
    }
    column.addLayout(grid);
}

void EndingScreen::addChoices(QBoxLayout& column, const protocol::Frame& frame)
{
    std::vector<QPushButton*> choices;
    const bool won = isAWin(m_shown.kind);
    const auto playOn = [this] {
        m_context.send(protocol::SetSpeed{});
        m_context.send(protocol::Play{});
    };
    if (const auto& scenario = frame.goals->scenario;
        m_shown.kind == EndingKind::ScenarioWon && scenario && scenario->next && isBuiltIn(scenario->next->key)) {
        const protocol::StartOptions start{.scenario = scenario->next->key, .noRewind = frame.play.noRewind};
        choices.push_back(makeChoice("nextChapter", tr("Next chapter: %1").arg(nameText(scenario->next->name)),
                                     [this, start] { emit startWanted(start); }));
    }
    if (won) {
        choices.push_back(makeChoice("playOn", tr("Play on"), playOn));
    } else if (!frame.play.noRewind && m_shown.earliest < m_shown.tick) {
        const Tick tick = std::max(secondChanceOf(m_shown), m_shown.earliest);
        choices.push_back(makeChoice("rewind", tr("Rewind and try again (%1)").arg(dateText(tick)),
                                     [this, tick] { m_context.send(protocol::Seek{tick}); }));
    }
    if (m_shown.downfall && m_shown.downfall->cause != DeathCause::OldAge) {
        choices.push_back(makeChoice("howItBegan", tr("How it began"), [this, death = m_shown.downfall->first.event] {
            m_context.send(protocol::ExplainDeath{.death = death, .withOdds = true});
        }));
    }
    if (const auto& scenario = frame.goals->scenario; !won && scenario && isBuiltIn(scenario->key)) {
        const protocol::StartOptions start{.scenario = scenario->key, .noRewind = frame.play.noRewind};
        choices.push_back(makeChoice("again", tr("Start it again"), [this, start] { emit startWanted(start); }));
    }
    if (!won) {
        choices.push_back(m_shown.population > 0 ? makeChoice("playOn", tr("Play on"), playOn)
                                                 : makeChoice("lookAround", tr("Look around"), [] {}));
    }
    choices.push_back(makeChoice("anotherTown", tr("New town…"), [this] { emit newTownWanted(); }));
    choices.push_back(makeChoice("title", tr("Title screen"), [this] { emit titleWanted(); }));

    auto* grid = new QGridLayout;
    grid->setSpacing(6);
    choices.front()->setDefault(true);
    grid->addWidget(choices.front(), 0, 0, 1, 2);
    for (int i = 1; i < std::ssize(choices); ++i) {
        const bool alone = i % 2 == 1 && i + 1 == std::ssize(choices);
        grid->addWidget(choices[static_cast<std::size_t>(i)], (i + 1) / 2, (i + 1) % 2, 1, alone ? 2 : 1);
    }
    column.addLayout(grid);
}

QPushButton* EndingScreen::makeChoice(const char* id, const QString& name, std::function<void()> act)
{
    auto* button = new QPushButton(name);
    button->setObjectName(QLatin1String(id));
    button->setFont(theme::font(14, QFont::Medium));
    button->setMinimumHeight(36);
    button->setAutoDefault(true);
    connect(button, &QPushButton::clicked, this, [this, act = std::move(act)] {
        dismiss();
        act();
    });
    return button;
}

void EndingScreen::paintEvent(QPaintEvent* /*event*/)
{
    QLinearGradient shade(0, 0, 1.3 * (endingMargin + endingWidth), 0);
    shade.setColorAt(0, theme::colour(Role::Backdrop, 245));
    shade.setColorAt(0.76, theme::colour(Role::Backdrop, 220));
    shade.setColorAt(1, theme::colour(Role::Backdrop, celebrating() ? 0 : 130));
    QPainter painter(this);
    painter.fillRect(rect(), shade);
    if (m_hasAside) {
        QLinearGradient behindAside(width() - 1.2 * asideWidth, 0, width() - asideWidth, 0);
        behindAside.setColorAt(0, theme::colour(Role::Backdrop, 0));
        behindAside.setColorAt(1, theme::colour(Role::Backdrop, 225));
        painter.fillRect(rect(), behindAside);
    }
    if (celebrating()) {
        paintSparks(painter);
    }
}

void EndingScreen::paintSparks(QPainter& painter) const
{
    constexpr std::uint64_t sparks = 70;
    const double seconds = m_sparks.isActive() ? static_cast<double>(m_sinceOpened.elapsed()) / 1000 : 0;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    for (std::uint64_t spark = 0; spark < sparks; ++spark) {
        const auto trait = [spark](std::uint64_t which) {
            return static_cast<double>(scramble(spark * 4 + which) % 1000) / 1000;
        };
        const double risen = std::fmod(trait(0) + seconds * (0.05 + 0.07 * trait(1)), 1.0);
        const QPointF place(width() * trait(2) + 22 * std::sin(seconds + 40 * trait(0)), height() * (1 - risen));
        const double radius = 3 + 6 * trait(3);
        QRadialGradient glow(place, radius);
        glow.setColorAt(0, theme::colour(Role::Text, qRound(255 * (1 - risen))));
        glow.setColorAt(0.3, theme::colour(Role::Accent, qRound(210 * (1 - risen))));
        glow.setColorAt(1, theme::colour(Role::Accent, 0));
        painter.setBrush(glow);
        painter.drawEllipse(place, radius, radius);
    }
}

} // namespace steading::desktop
