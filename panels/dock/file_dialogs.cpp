#include "panels/dock/file_dialogs.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QMessageBox>

#include <utility>

namespace steading {
namespace {

struct FileDialogs {
    Q_DECLARE_TR_FUNCTIONS(FileDialogs)
};

QFileDialog* makeFileDialog(QWidget& parent, const QString& title, const QString& filter)
{
    auto* dialog = new QFileDialog(&parent, title, {}, filter);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    return dialog;
}

QString withSuffixOf(const QString& suggestion, const QString& file)
{
    const QString suffix = u'.' + QFileInfo(suggestion).suffix();
    return file.endsWith(suffix) ? file : file + suffix;
}

/// A refusal leads back to the choice of a name.
void confirmOverwrite(QWidget& parent, FileRequest request, const QString& file, OnFileChosen chosen)
{
    QString text = request.question ? request.question(file) : QString();
    if (text.isEmpty()) {
        text = FileDialogs::tr("“%1” exists already. Write over it?").arg(QFileInfo(file).fileName());
    }
    auto* box = new QMessageBox(QMessageBox::Warning, request.title, text, QMessageBox::Yes | QMessageBox::No, &parent);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setDefaultButton(QMessageBox::No);
    request.suggestion = file;
    QObject::connect(box, &QDialog::finished, &parent,
                     [&parent, request = std::move(request), chosen = std::move(chosen)](int answer) {
                         if (answer == QMessageBox::Yes) {
                             chosen(request.suggestion);
                         } else {
                             askFileToSave(parent, request, chosen);
                         }
                     });
    box->open();
}

} // namespace

void askFileToOpen(QWidget& parent, const QString& title, const QString& filter, OnFileChosen chosen)
{
    QFileDialog* dialog = makeFileDialog(parent, title, filter);
    dialog->setFileMode(QFileDialog::ExistingFile);
    QObject::connect(dialog, &QFileDialog::fileSelected, &parent, std::move(chosen));
    dialog->open();
}

void askFileToSave(QWidget& parent, FileRequest request, OnFileChosen chosen)
{
    QFileDialog* dialog = makeFileDialog(parent, request.title, request.filter);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    // Qt takes "St. Mary" to have a suffix already. Its question would be about that name, and would read markup in it.
    dialog->setOption(QFileDialog::DontConfirmOverwrite);
    dialog->selectFile(request.suggestion);
    QObject::connect(
        dialog, &QFileDialog::fileSelected, &parent,
        [&parent, request = std::move(request), chosen = std::move(chosen)](const QString& typed) {
            if (const QString file = withSuffixOf(request.suggestion, typed); QFileInfo::exists(file)) {
                confirmOverwrite(parent, request, file, chosen);
            } else {
                chosen(file);
            }
        },
        Qt::QueuedConnection);
    dialog->open();
}

} // namespace steading
