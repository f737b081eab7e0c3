#include "panels/timeline/script_dialog.h"

#include "panels/dock/file_dialogs.h"
#include "panels/dock/work_status.h"
#include "panels/theme/controls.h"
#include "panels/words/text.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRadioButton>

namespace steading {
namespace {

class ScriptDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(ScriptDialog)

public:
    ScriptDialog(QWidget& parent, PanelContext& context) : QDialog(&parent), m_status(new WorkStatus(context))
    {
        setWindowTitle(tr("Export or shrink as a script"));
        setObjectName(QStringLiteral("scriptDialog"));
        setAttribute(Qt::WA_DeleteOnClose);
        auto* whole = new QRadioButton(tr("Every order of this branch"));
        whole->setChecked(true);
        m_expected->setObjectName(QStringLiteral("expected"));
        m_script->setReadOnly(true);
        m_script->setFont(theme::codeFont());
        m_script->setLineWrapMode(QPlainTextEdit::NoWrap);
        m_script->setAccessibleName(tr("The script"));
        auto* buttons = new QDialogButtonBox;
        QPushButton* write = buttons->addButton(tr("Write it…"), QDialogButtonBox::ActionRole);
        buttons->addButton(tr("Close"), QDialogButtonBox::RejectRole);
        write->setDefault(true);

        auto* column = new QVBoxLayout(this);
        for (QWidget* part :
             std::initializer_list<QWidget*>{whole, m_shrink, m_expected, m_script, m_status, buttons}) {
            column->addWidget(part, part == m_script ? 1 : 0);
        }
        resize(theme::withText(560), theme::withText(400));
        connect(m_expected, &QLineEdit::textEdited, this, [this] { m_shrink->setChecked(true); });
        connect(write, &QPushButton::clicked, this, [this] { askForFile(); });
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(this, &QDialog::finished, m_status, &WorkStatus::clear);
    }

private:
    void askForFile()
    {
        askFileToSave(*this, {windowTitle(), tr("Scripts (*.script)"), m_file}, [this](const QString& file) {
            m_file = file;
            write();
        });
    }

    void write()
    {
        const bool shrink = m_shrink->isChecked();
        m_script->clear();
        m_status->ask(shrink ? tr("Shrinking…") : tr("Writing…"),
                      protocol::WriteScript{m_file.toStdString(), shrink, m_expected->text().trimmed().toStdString()},
                      [this](const protocol::ScriptWritten& answer) { showAnswer(answer); });
    }

    void showAnswer(const protocol::ScriptWritten& answer)
    {
        if (!answer.error.empty()) {
            m_status->say(messageText(answer.error), theme::Role::Bad);
            return;
        }
        m_script->setPlainText(toQString(answer.text));
        m_status->say(tr("Written to %1. Orders: %2 of %3. Ticks: %4 of %5.")
                          .arg(m_file, countText(answer.script.orders), countText(answer.branch.orders),
                               countText(answer.script.ticks), countText(answer.branch.ticks)),
                      theme::Role::Good);
    }

    QString m_file = QStringLiteral("run.script");
    QRadioButton* m_shrink = new QRadioButton(tr("Shrunk: only the orders and the ticks that it takes to fail"));
    QLineEdit* m_expected = makeField("flag", tr("What should hold, such as deaths.cold == 0. Empty: the invariants"));
    QPlainTextEdit* m_script = new QPlainTextEdit;
    WorkStatus* m_status;
};

} // namespace

void showScriptDialog(QWidget& parent, PanelContext& context)
{
    (new ScriptDialog(parent, context))->show();
}

} // namespace steading
