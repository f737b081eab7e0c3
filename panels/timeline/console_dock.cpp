#include "panels/timeline/console_dock.h"

#include "panels/dock/dock.h"
#include "panels/theme/controls.h"
#include "panels/words/text.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QToolButton>

#include <algorithm>

namespace steading {
namespace {

using theme::Role;

constexpr int linesKept = 2000;

QString commonPrefix(const QStringList& words)
{
    QString prefix = words.first();
    for (const QString& word : words) {
        while (!word.startsWith(prefix)) {
            prefix.chop(1);
        }
    }
    return prefix;
}

} // namespace

ConsolePanel::ConsolePanel(PanelContext& context)
    : Panel(context, "console panel"), m_output(new QPlainTextEdit), m_suggestions(makeLabel({}, Role::Muted)),
      m_input(makeField("console", tr("Type a step. Tab completes."))),
      m_stop(makeButton("stop", tr("Stop the script"), [this] { send(protocol::StopScript{}); }))
{
    m_output->setReadOnly(true);
    m_output->setMaximumBlockCount(linesKept);
    m_output->setMinimumHeight(30);
    m_output->setFont(theme::codeFont());
    m_output->setAccessibleName(tr("Console output"));
    m_output->setPlaceholderText(tr("Any line of a script runs here:\nbuild cottage auto\nwait 3 months"));
    m_suggestions->setFont(theme::codeFont(theme::smallText + 1));
    m_suggestions->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_suggestions->setContentsMargins(8, 3, 8, 0);
    m_suggestions->hide();
    m_input->setObjectName(QStringLiteral("consoleInput"));
    m_input->setFont(theme::codeFont());
    m_input->installEventFilter(this);
    setFocusProxy(m_input);

    QVBoxLayout* column = makeColumn(this);
    column->addWidget(m_output);
    column->addWidget(m_suggestions);
    column->addLayout(makeRow({m_input, m_stop}));

    connect(m_input, &QLineEdit::returnPressed, this, &ConsolePanel::run);
    connect(m_input, &QLineEdit::textChanged, this, [this] {
        m_wordsAreFresh = false;
        m_completeOnAnswer = false;
        askForWords();
    });
}

void ConsolePanel::present(const protocol::Frame& frame)
{
    m_stop->setVisible(frame.play.scriptRunning);
}

void ConsolePanel::receive(const protocol::Notification& message)
{
    if (const auto* line = std::get_if<protocol::ConsoleLine>(&message)) {
        print(messageText(line->text), line->error ? Role::Bad : Role::Text);
    }
}

void ConsolePanel::askForWords()
{
    m_completions = ask(protocol::CompleteLine{m_input->text().toStdString()},
                        [this](const protocol::Completions& answer) { offerWords(answer); });
}

void ConsolePanel::offerWords(const protocol::Completions& answer)
{
    m_words.clear();
    std::ranges::transform(answer.words, std::back_inserter(m_words), toQString);
    m_wordsAreFresh = true;
    m_suggestions->setText(m_words.join(QStringLiteral("  ")));
    m_suggestions->setVisible(!m_words.isEmpty() && m_input->hasFocus());
    if (std::exchange(m_completeOnAnswer, false)) {
        complete();
    }
}

bool ConsolePanel::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::KeyPress) {
        return false;
    }
    switch (static_cast<QKeyEvent*>(event)->key()) {
    case Qt::Key_Tab:
        complete();
        return true;
    case Qt::Key_Up:
        recall(-1);
        return true;
    case Qt::Key_Down:
        recall(1);
        return true;
    default:
        return false;
    }
}

void ConsolePanel::run()
{
    const QString line = m_input->text().trimmed();
    if (line.isEmpty()) {
        return;
    }
    print(QStringLiteral("> ") + line, Role::Accent);
    send(protocol::RunScript{line.toStdString()});
    m_history.removeAll(line);
    m_history << line;
    m_recalled = m_history.size();
    m_input->clear();
}

void ConsolePanel::recall(int offset)
{
    m_recalled = std::clamp<qsizetype>(m_recalled + offset, 0, m_history.size());
    m_input->setText(m_history.value(m_recalled));
}

void ConsolePanel::complete()
{
    const QString line = m_input->text();
    if (!m_wordsAreFresh) {
        m_completeOnAnswer = true;
        askForWords();
    } else if (!m_words.isEmpty()) {
        const QString start = line.left(line.lastIndexOf(u' ') + 1);
        const QString word = commonPrefix(m_words);
        // A path goes on after a dot or a bracket, so only a whole word is followed by a space.
        const bool whole = m_words.size() == 1 && !word.endsWith(u'.') && !word.endsWith(u'[');
        if (start.size() + word.size() >= line.size()) {
            m_input->setText(start + word + (whole ? QStringLiteral(" ") : QString()));
        }
    }
}

void ConsolePanel::print(const QString& text, Role role)
{
    QTextCharFormat format;
    format.setForeground(theme::colour(role));
    m_output->moveCursor(QTextCursor::End);
    m_output->setCurrentCharFormat(format);
    m_output->appendPlainText(text);
}

Dock consoleDock(const DockServices& services)
{
    return {.id = QStringLiteral("console"),
            .title = ConsolePanel::tr("Console"),
            .icon = "console",
            .position = {Layout::Test, 60, DockArea::BottomRight},
            .panel = new ConsolePanel(services.context)};
}

} // namespace steading
