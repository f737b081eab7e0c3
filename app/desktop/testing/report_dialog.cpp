#include "app/desktop/testing/report_dialog.h"

#include "app/desktop/pictures.h"
#include "game/play/files/home_path.h"
#include "panels/dock/file_dialogs.h"
#include "panels/theme/controls.h"
#include "panels/words/text.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDateTime>
#include <QDialogButtonBox>
#include <QDir>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QStandardPaths>
#include <QTabWidget>

namespace steading::desktop {

ReportDialog::ReportDialog(protocol::ProblemReport report, QWidget& window, const QString& title, const QString& lead)
    : QDialog(&window), m_whole(std::move(report)), m_report(m_whole), m_column(new QVBoxLayout(this)),
      m_note(new QPlainTextEdit(toQString(m_report.note))), m_contents(new QTabWidget)
{
    setObjectName(QStringLiteral("report"));
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    QLabel* label = makeLabel(lead);
    label->setWordWrap(true);
    m_note->setAccessibleName(tr("Note"));
    m_note->setTabChangesFocus(true);
    m_note->setFixedHeight(5 * fontMetrics().lineSpacing());
    m_column->addWidget(label);
    m_column->addWidget(m_note);
    m_column->addWidget(m_contents, 1);
    showContents();
    resize(600, 600);
}

ReportDialog* ReportDialog::toWrite(protocol::ProblemReport report, QWidget& window, Write write)
{
    auto* dialog =
        new ReportDialog(std::move(report), window, tr("Report a problem"),
                         tr("This writes one file, which opens paused at this very moment. It holds a replay of "
                            "the town, your note and what is shown below. Nothing is sent anywhere."));
    dialog->m_note->setPlaceholderText(tr("What went wrong, and what did you expect?"));
    dialog->m_column->addLayout(dialog->makeChoiceOfParts());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(tr("Write the file…"), QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::accepted, dialog,
            [dialog, write = std::move(write)] { dialog->askForFile(write); });
    connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    dialog->m_column->addWidget(buttons);
    return dialog;
}

ReportDialog* ReportDialog::toRead(protocol::ProblemReport report, QWidget& window)
{
    auto* dialog =
        new ReportDialog(std::move(report), window, tr("A reported problem"),
                         tr("The game is paused at the moment of this report. Step back to find the cause."));
    dialog->m_note->setReadOnly(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    dialog->m_column->addWidget(buttons);
    return dialog;
}

QLayout* ReportDialog::makeChoiceOfParts()
{
    using protocol::ProblemReport;
    const auto choice = [this](const char* objectName, const QString& name, auto... parts) {
        auto* box = new QCheckBox(name);
        box->setObjectName(QLatin1String(objectName));
        box->setChecked(true);
        connect(box, &QCheckBox::toggled, this, [this, parts...](bool included) {
            const ProblemReport none;
            ((m_report.*parts = (included ? m_whole : none).*parts), ...);
            showContents();
        });
        return box;
    };
    return makeRow({makeLabel(tr("Include:")), choice("withScreenshot", tr("Screenshot"), &ProblemReport::screenshot),
                    choice("withSystem", tr("Build and graphics"), &ProblemReport::build, &ProblemReport::gpu),
                    choice("withLog", tr("Log"), &ProblemReport::log),
                    choice("withSettings", tr("Settings"), &ProblemReport::settings), nullptr});
}

void ReportDialog::showContents()
{
    const int shown = m_contents->currentIndex();
    while (m_contents->count() > 0) {
        delete m_contents->widget(0);
    }
    QLabel* screenshot = makeLabel(tr("Left out"), theme::Role::Muted);
    screenshot->setAlignment(Qt::AlignCenter);
    if (const QImage picture = pictureIn(m_report.screenshot); !picture.isNull()) {
        screenshot->setPixmap(
            QPixmap::fromImage(picture.scaled(540, 320, Qt::KeepAspectRatio, Qt::SmoothTransformation)));
    }
    m_contents->addTab(screenshot, tr("Screenshot"));

    const auto addText = [this](const QString& name, const QString& text) {
        auto* page = new QPlainTextEdit(text);
        page->setReadOnly(true);
        page->setAccessibleName(name);
        m_contents->addTab(page, name);
    };
    const auto camera = [this](std::size_t index) { return decimalText(m_report.camera.at(index) / 1000.0, 1); };
    addText(tr("Particulars"), tr("Selection: %1\nCamera: %2, %3, zoom %4, yaw %5\nBuild: %6\nGraphics: %7")
                                   .arg(toQString(m_report.selection), camera(0), camera(1), camera(2), camera(3),
                                        toQString(m_report.build), toQString(m_report.gpu)));
    addText(tr("Log"), toQString(m_report.log));
    addText(tr("Settings"), toQString(m_report.settings));
    m_contents->setCurrentIndex(shown);
}

void ReportDialog::askForFile(const Write& write)
{
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation));
    const QString name = QDateTime::currentDateTime().toString(QStringLiteral("'report' yyyy-MM-dd HH.mm'.steading'"));
    askFileToSave(*this,
                  {windowTitle(), tr("Steading files (*.steading)"),
                   folder.exists() ? folder.filePath(name) : QDir::home().filePath(name)},
                  [this, write](const QString& file) {
                      m_report.note = play::withoutHome(m_note->toPlainText().toStdString());
                      write(file, m_report);
                      accept();
                  });
}

} // namespace steading::desktop
