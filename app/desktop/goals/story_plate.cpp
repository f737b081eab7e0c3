#include "app/desktop/goals/story_plate.h"

#include "app/desktop/goals/story_words.h"
#include "panels/theme/controls.h"
#include "panels/theme/icons.h"
#include "panels/words/text.h"
#include "panels/words/words.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace steading::desktop {
namespace {

using theme::Role;

void addLines(QBoxLayout& column, const QStringList& lines, Role role)
{
    for (const QString& line : lines) {
        QLabel* label = makeLabel(line, role);
        label->setWordWrap(true);
        column.addWidget(label);
    }
}

void addSection(QBoxLayout& column, const QString& heading, const QStringList& lines)
{
    if (!lines.isEmpty()) {
        QLabel* label = makeLabel(heading, Role::Accent);
        label->setFont(theme::font(theme::normalText - 1, QFont::DemiBold));
        column.addSpacing(6);
        column.addWidget(label);
        addLines(column, lines, Role::Text);
    }
}

} // namespace

StoryPlate::StoryPlate(PanelContext& context) : Plate(context)
{
    setObjectName(QStringLiteral("story"));
    setFixedWidth(theme::withText(470));
    makeColumn(this);
}

bool StoryPlate::dismiss()
{
    if (isHidden()) {
        return false;
    }
    hide();
    parentWidget()->setFocus();
    return true;
}

void StoryPlate::receive(const protocol::Notification& message)
{
    if (const auto* answer = std::get_if<protocol::DeathAnswer>(&message); answer != nullptr && context().frame()) {
        const Event& death = answer->story->death.event;
        if (answer->finished && m_odds != nullptr && death.citizen == m_death.citizen) {
            tellOdds(*answer->story);
            return;
        }
        tell(*answer->story, *context().frame());
        if (!answer->finished) {
            awaitOdds(death);
        }
    } else if (std::holds_alternative<protocol::GameStarted>(message)) {
        hide();
    }
}

void StoryPlate::tell(const protocol::DeathStory& story, const protocol::Frame& frame)
{
    const StoryText text = storyText(story, *frame.catalogue);
    const bool timely = story.death.event.cause == DeathCause::OldAge;
    delete std::exchange(m_page, new QWidget);
    m_odds = nullptr;
    QVBoxLayout* column = makeColumn(m_page);
    column->setContentsMargins(16, 10, 12, 14);
    column->setSpacing(3);

    QLabel* grave = makeLabel();
    grave->setPixmap(theme::icon("grave", Role::Muted).pixmap({24, 24}, devicePixelRatioF()));
    QLabel* name = makeLabel(text.name);
    name->setObjectName(QStringLiteral("storyName"));
    name->setFont(theme::titleFont(20));
    QHBoxLayout* heading = makeRow({grave, name, nullptr, makeButton("close", tr("Close"), [this] { dismiss(); })});
    heading->setContentsMargins({});
    heading->setSpacing(8);
    column->addLayout(heading);
    addLines(*column, {text.ending}, timely ? Role::Text : Role::Bad);
    if (!text.life.isEmpty()) {
        addLines(*column, {text.life.join(u' ')}, Role::Muted);
    }
    addSection(*column, tr("What led to it"),
               text.lacks.isEmpty() ? text.steps : text.steps + QStringList{text.lacks.join(u' ')});
    addSection(*column, tr("What would have helped"), text.remedies);
    if (!timely && !frame.play.noRewind && story.earliest < story.death.event.tick) {
        addRewinds(*column, story);
    } else if (!timely) {
        column->addSpacing(6);
        addLines(*column,
                 {frame.play.noRewind ? tr("This town is played without rewinding.")
                                      : tr("This save does not reach back so far.")},
                 Role::Muted);
    }
    layout()->addWidget(m_page);
    m_page->show();
    show();
    raise();
    updateGeometry();
    if (auto* first = m_page->findChild<QPushButton*>()) {
        first->setFocus();
    }
}

void StoryPlate::addRewinds(QBoxLayout& column, const protocol::DeathStory& story)
{
    const auto add = [&](const char* id, const QString& name, Tick tick) {
        addRewind(id, name, tick, story.death.event);
    };
    column.addSpacing(8);
    if (story.began < story.earliest) {
        add("rewindToBeginning", tr("Rewind as far as this save reaches (%1)"), story.earliest);
        return;
    }
    add("rewindToBeginning", tr("Rewind to where it began (%1)"), story.began);
    if (const Tick earlier = std::max(inTimeBefore(story.began), story.earliest);
        story.began - earlier >= ticksPerMonth) {
        add("rewindFurther", tr("Rewind further, with time to build (%1)"), earlier);
    }
}

QPushButton* StoryPlate::addRewind(const char* id, const QString& name, Tick tick, const Event& death)
{
    auto* button = new QPushButton(theme::icon("rewind"), name.arg(dateText(tick)));
    button->setObjectName(QLatin1String(id));
    button->setAutoDefault(true);
    connect(button, &QPushButton::clicked, this, [this, tick, death] {
        dismiss();
        send(protocol::Seek{tick});
        context().pointOut(death);
    });
    m_page->layout()->addWidget(button);
    return button;
}

void StoryPlate::awaitOdds(const Event& death)
{
    m_death = death;
    m_odds = makeLabel(tr("Working out when it became likely…"), Role::Muted);
    m_odds->setObjectName(QStringLiteral("storyOdds"));
    m_odds->setWordWrap(true);
    m_page->layout()->addWidget(m_odds);
}

/// It only adds to the end of the page, which may be being read, or have been closed.
void StoryPlate::tellOdds(const protocol::DeathStory& story)
{
    QLabel* odds = std::exchange(m_odds, nullptr);
    const std::optional<protocol::TurningPoint>& point = story.turningPoint;
    if (!point) {
        odds->setText(tr("No moment was found from which it was unlikely."));
        return;
    }
    QStringList lines{(point->ofAnyone ? tr("Played on well from %1, somebody dies so in %2% of tries.")
                                       : tr("Played on well from %1, this death comes in %2% of tries."))
                          .arg(inSentence(dateText(point->tick)))
                          .arg(point->percent)};
    if (point->next < story.death.event.tick && dateText(point->next) != dateText(point->tick)) {
        lines << tr("From %1 it is %2%.").arg(inSentence(dateText(point->next))).arg(point->nextPercent);
    }
    odds->setText(lines.join(u' '));
    const auto* first = m_page->findChild<QPushButton*>(QStringLiteral("rewindToBeginning"));
    QPushButton* rewind =
        addRewind("rewindToTurningPoint", tr("Rewind to before it became likely (%1)"), point->tick, story.death.event);
    // It is the better choice, unless the player has made another.
    if (first != nullptr && first->hasFocus()) {
        rewind->show();
        rewind->setFocus();
    }
    updateGeometry();
}

} // namespace steading::desktop
