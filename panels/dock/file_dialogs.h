// Asks for the names of files, without holding up the caller. Each dialog deletes itself.
#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace steading {

using OnFileChosen = std::function<void(const QString&)>;

/// `chosen` is not called if it is cancelled.
void askFileToOpen(QWidget& parent, const QString& title, const QString& filter, OnFileChosen chosen);

struct FileRequest {
    QString title;
    QString filter;
    QString suggestion; ///< Its suffix is added to a name that lacks it, whatever full stops that name has.
    /// What to ask before writing over a file. Without it, or if it gives nothing, a plain question is asked.
    std::function<QString(const QString& file)> question;
};

/// `chosen` gets a name with the suffix, which is either free or one that the user has agreed to write over.
void askFileToSave(QWidget& parent, FileRequest request, OnFileChosen chosen);

} // namespace steading
