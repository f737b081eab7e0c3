// Runs the real program as a user does, in a folder of its own.
#pragma once

#include <QJsonObject>
#include <QTemporaryDir>

namespace steading {

struct Outcome {
    int status = -1; ///< -1 after a crash.
    QByteArray output;
    QString errors;

    QJsonObject json() const;
    bool refuses(const char* naming) const { return status == 2 && errors.contains(naming); }
};

class Program {
public:
    Outcome call(const QString& arguments, const QString& folder = {}) const;
    /// The same, from a shell that first runs `setUp`, such as a ulimit.
    Outcome callAfter(const QString& setUp, const QString& arguments) const;

    QString pathOf(const QString& name) const { return m_folder.filePath(name); }
    /// Makes the folders that it needs.
    void write(const QString& name, const QByteArray& contents) const;
    QByteArray read(const QString& name) const;

private:
    QTemporaryDir m_folder;
};

} // namespace steading
