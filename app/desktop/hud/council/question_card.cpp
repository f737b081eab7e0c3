#include "app/desktop/hud/council/question_card.h"

#include "app/desktop/hud/council/trial_table.h"
#include "panels/theme/controls.h"
#include "panels/theme/icons.h"
#include "panels/town/council/effect_list.h"
#include "panels/words/council_words.h"
#include "panels/words/text.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace steading::desktop {
namespace {

using theme::Role;

/// The ground on which one answer lies.
class ChoiceFrame : public QWidget {
    void paintEvent(QPaintEvent* /*event*/) override
    {
        constexpr double radius = 6;
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setBrush(theme::colour(Role::Backdrop, 170));
        painter.setPen(theme::colour(Role::Line));
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
    }
};

QPushButton* makePushButton(const QString& id, const QString& name, std::function<void()> onClick)
{
    auto* button = new QPushButton(name);
    button->setObjectName(id);
    button->setFocusPolicy(Qt::TabFocus);
    button->setAutoDefault(true);
    QObject::connect(button, &QPushButton::clicked, button, std::move(onClick));
    return button;
}

} // namespace

QuestionCard::QuestionCard(PanelContext& context) : Plate(context)
{
    setObjectName(QStringLiteral("question"));
    makeColumn(this);
}

void QuestionCard::open()
{
    m_report.reset();
    show();
    raise();
    refresh();
}

bool QuestionCard::dismiss()
{
    if (isHidden()) {
        return false;
    }
    hide();
    parentWidget()->setFocus();
    return true;
}

void QuestionCard::subscribe(protocol::Subscriptions& reports) const
{
    reports.add<protocol::QuestionReport>();
}

void QuestionCard::present(const protocol::Frame& frame)
{
    const auto report = frame.reports.find<protocol::QuestionReport>();
    if (!report || (m_report && *m_report == *report)) {
        return;
    }
    m_report = report;
    std::optional<Question> question = questionOf(*report, *frame.catalogue);
    if (!question || !m_question || question->identity != m_question->identity) {
        m_trial.reset();
        m_trying = {};
        m_isTrying = false;
        tellWhatFollowed(*report);
    }
    m_question = std::move(question);
    if (m_question) {
        layOut();
    } else {
        dismiss();
    }
}

void QuestionCard::receive(const protocol::Notification& message)
{
    if (std::holds_alternative<protocol::GameStarted>(message)) {
        m_question.reset();
        m_tookAChance = false;
        hide();
    }
}

/// Twice over, since it lies on other plates, whose words would show through.
void QuestionCard::paintEvent(QPaintEvent* /*event*/)
{
    paintPlate(*this);
    paintPlate(*this, theme::colour(Role::Accent, 150));
}

void QuestionCard::layOut()
{
    // One of its own buttons may have brought this about.
    if (QWidget* old = std::exchange(m_page, new QWidget)) {
        old->hide();
        old->setParent(nullptr);
        old->deleteLater();
    }
    QVBoxLayout* column = makeColumn(m_page);
    column->setContentsMargins(18, 10, 16, 12);
    column->setSpacing(6);
    addHeading(*column);
    addParagraph(*column, m_question->story)->setFont(theme::font(theme::normalText + 1));
    addPeople(*column);
    auto* choices = new QHBoxLayout;
    choices->setSpacing(8);
    for (std::size_t index = 0; index < m_question->choices.size(); ++index) {
        choices->addWidget(makeChoice(index), 1);
    }
    column->addLayout(choices);
    addFooter(*column);
    layout()->addWidget(m_page);
    m_page->show();
    updateGeometry();
}

void QuestionCard::addHeading(QBoxLayout& column)
{
    QLabel* icon = makeLabel();
    icon->setPixmap(theme::icon(m_question->icon, Role::Accent).pixmap({26, 26}, devicePixelRatioF()));
    QLabel* title = makeLabel(m_question->title);
    title->setObjectName(QStringLiteral("questionTitle"));
    title->setFont(theme::titleFont(22));
    QHBoxLayout* row = makeRow({icon, title, nullptr, makeButton("close", tr("Decide later"), [this] { dismiss(); })});
    row->setContentsMargins({});
    row->setSpacing(10);
    column.addLayout(row);
}

void QuestionCard::addPeople(QBoxLayout& column)
{
    QHBoxLayout* row = makeRow({});
    row->setContentsMargins({});
    for (const protocol::PartyInfo& party : m_question->people) {
        QStringList facts{toQString(party.name), countText(party.age)};
        if (party.trade) {
            facts << inSentence(nameText((*context().frame()->catalogue)[party.trade].name));
        }
        QToolButton* button = makeTextButton("person", facts.join(tr(", ")), [this, id = party.citizen] {
            dismiss();
            context().selection().select(EntityRef::of(EntityKind::Citizen, id));
            emit personSought();
        });
        button->setObjectName(QStringLiteral("findPerson"));
        button->setIcon(theme::icon("person", Role::Link));
        button->setToolTip(tr("Find them in the town"));
        button->setCursor(Qt::PointingHandCursor);
        row->addWidget(button);
    }
    row->addStretch();
    column.addLayout(row);
}

QWidget* QuestionCard::makeChoice(std::size_t index)
{
    const Choice& choice = m_question->choices[index];
    auto* frame = new ChoiceFrame;
    QVBoxLayout* column = makeColumn(frame);
    column->setContentsMargins(11, 8, 9, 10);
    column->setSpacing(1);
    addParagraph(*column, choice.name)->setFont(theme::titleFont());
    if (!choice.about.isEmpty()) {
        addParagraph(*column, choice.about, Role::Muted)->setFont(theme::font(theme::normalText - 1));
    }
    column->addSpacing(4);
    addEffectList(*column, choice.sure);
    if (choice.chance > 0) {
        addParagraph(*column, tr("A chance of %1% that:").arg(choice.chance))
            ->setFont(theme::font(theme::normalText - 1, QFont::DemiBold));
        addEffectList(*column, choice.maybe);
    }
    column->addSpacing(6);
    column->addStretch();
    if (!choice.obstacle.isEmpty()) {
        addParagraph(*column, choice.obstacle, Role::Warning)->setFont(theme::font(theme::normalText - 1));
    } else if (m_trial) {
        addTrialTable(*column, *m_trial, index);
    }
    QPushButton* button =
        makePushButton(QStringLiteral("answer%1").arg(index + 1), tr("Choose"), [this, choice] { choose(choice); });
    button->setAccessibleName(choice.name);
    button->setEnabled(choice.obstacle.isEmpty());
    column->addSpacing(5);
    column->addWidget(button);
    return frame;
}

void QuestionCard::addFooter(QBoxLayout& column)
{
    QHBoxLayout* row = makeRow({});
    row->setContentsMargins({});
    row->setSpacing(6);
    addParagraph(*row, m_isTrying ? tr("Copies of the town are living through each answer…") : m_question->footnote,
                 Role::Muted)
        ->setFont(theme::font(theme::normalText - 1));
    row->setStretch(0, 1);
    for (const int years : {1, 2}) {
        QPushButton* button = makePushButton(QStringLiteral("try%1").arg(years), tr("Try it: %n years", nullptr, years),
                                             [this, years] { tryAnswers(years * monthsPerYear); });
        button->setIcon(theme::icon("clock"));
        button->setToolTip(tr("Plays each answer on a copy of the town, under other luck than it will have."));
        button->setEnabled(!m_isTrying);
        row->addWidget(button);
    }
    column.addLayout(row);
}

void QuestionCard::tryAnswers(int months)
{
    protocol::TryAnswers request{.months = months};
    std::ranges::transform(m_question->choices, std::back_inserter(request.answers), &Choice::order);
    const auto end = [this](std::optional<protocol::AnswerTrial> trial) {
        m_isTrying = false;
        m_trial = std::move(trial);
        if (m_question) {
            layOut();
        }
    };
    m_isTrying = true;
    layOut();
    m_trying = ask(std::move(request), end, [end](const QString& /*why*/) { end(std::nullopt); });
}

void QuestionCard::choose(const Choice& choice)
{
    m_tookAChance = choice.chance > 0;
    context().order(choice.order);
    refresh();
}

void QuestionCard::tellWhatFollowed(const protocol::QuestionReport& report)
{
    if (!std::exchange(m_tookAChance, false) || !report.latest || !report.latest->answer) {
        return;
    }
    const protocol::DecisionInfo& decision = *report.latest;
    const protocol::Catalogue& catalogue = *context().frame()->catalogue;
    QStringList sentences;
    Tone tone = Tone::Plain;
    for (const EffectLine& line : consequenceLines(decision.answer->maybe, decision, catalogue)) {
        sentences << line.text + u'.';
        tone = std::max(tone, line.tone);
    }
    const QString title = nameText(catalogue[decision.dilemma].name);
    emit context().notify(decision.chanceCame ? tr("%1: the chance came up. %2").arg(title, sentences.join(u' '))
                                              : tr("%1: the chance did not come up.").arg(title),
                          decision.chanceCame ? tone : Tone::Plain);
}

} // namespace steading::desktop
