#include "app/desktop/testing/report_dialog.h"

#include "panels/models/look/controls.h"
#include "panels/models/words/text.h"

#include <QBoxLayout>
#include <QDateTime>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QStandardPaths>
#include <QTabWidget>

namespace steading::desktop {

ReportDialog::ReportDialog(protocol::ProblemReport report, QWidget& window, const QString& title, const QString& lead)
    : QDialog(&window), m_report(std::move(report)), m_column(new QVBoxLayout(this)),
      m_note(new QPlainTextEdit(toQString(m_report.note)))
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
    m_column->addWidget(makeContents(), 1);
    resize(600, 560);
}

ReportDialog* ReportDialog::toWrite(protocol::ProblemReport report, QWidget& window, Write write)
{
    auto* dialog =
        new ReportDialog(std::move(report), window, tr("Report a problem"),
                         tr("This writes one file, which opens paused at this very moment. It holds a replay of "
                            "the town, your note and what is shown below. Nothing is sent anywhere."));
    dialog->m_note->setPlaceholderText(tr("What went wrong, and what did you expect?"));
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

QWidget* ReportDialog::makeContents() const
{
    QPixmap picture;
    picture.loadFromData(m_report.screenshot.data(), static_cast<uint>(m_report.screenshot.size()), "PNG");
    auto* screenshot = new QLabel;
    screenshot->setAlignment(Qt::AlignCenter);
    screenshot->setPixmap(picture.scaled(540, 320, Qt::KeepAspectRatio, Qt::SmoothTransformation));
    auto* tabs = new QTabWidget;
    tabs->addTab(screenshot, tr("Screenshot"));

    const auto addText = [tabs](const QString& name, const QString& text) {
        auto* page = new QPlainTextEdit(text);
        page->setReadOnly(true);
        page->setAccessibleName(name);
        tabs->addTab(page, name);
    };
    const auto camera = [this](std::size_t index) { return decimalText(m_report.camera.at(index) / 1000.0, 1); };
    addText(tr("Particulars"), tr("Selection: %1\nCamera: %2, %3, zoom %4, yaw %5\nBuild: %6\nGraphics: %7")
                                   .arg(toQString(m_report.selection), camera(0), camera(1), camera(2), camera(3),
                                        toQString(m_report.build), toQString(m_report.gpu)));
    addText(tr("Log"), toQString(m_report.log));
    addText(tr("Settings"), toQString(m_report.settings));
    return tabs;
}

void ReportDialog::askForFile(const Write& write)
{
    auto* files =
        new QFileDialog(this, windowTitle(), QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation),
                        tr("Steading files (*.steading)"));
    files->setAttribute(Qt::WA_DeleteOnClose);
    files->setAcceptMode(QFileDialog::AcceptSave);
    files->setDefaultSuffix(QStringLiteral("steading"));
    files->selectFile(QDateTime::currentDateTime().toString(QStringLiteral("'report' yyyy-MM-dd HH.mm'.steading'")));
    connect(files, &QFileDialog::fileSelected, this, [this, write](const QString& file) {
        m_report.note = m_note->toPlainText().toStdString();
        write(file, m_report);
        accept();
    });
    files->open();
}

} // namespace steading::desktop
