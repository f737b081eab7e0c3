#include "app/desktop/saves/trash.h"

#include <QDir>
#include <QFile>

namespace steading::desktop {

bool moveToTrash(const QString& file)
{
    QString inTrash;
    if (!QFile::moveToTrash(file, &inTrash)) {
        return false;
    }
    // When Qt 6.4 finds no trash, it makes one of the working folder, where nobody would look.
    const QFileInfo moved(inTrash);
    if (moved.dir() != QDir(QStringLiteral("files")) || !QFile::rename(inTrash, file)) {
        return true;
    }
    QFile::remove(QStringLiteral("info/%1.trashinfo").arg(moved.fileName()));
    QDir().rmdir(QStringLiteral("info"));
    QDir().rmdir(QStringLiteral("files"));
    return false;
}

} // namespace steading::desktop
