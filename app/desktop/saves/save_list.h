// A list whose rows each show a save's picture, a heading and a few lines. A picture is asked for when it is painted.
#pragma once

#include <QListWidget>

namespace steading::desktop {

class SaveReader;

struct SaveRow {
    QString file;
    QString heading;
    QString tag; ///< Small, at the end of the heading.
    QString lines;
    bool unreadable = false;
};

class SaveList : public QListWidget {
public:
    /// An item's text is its heading. These are its other roles.
    enum Role : int {
        File = Qt::UserRole,
        Tag,
        Lines,
        Unreadable
    }; // NOLINT(performance-enum-size): Qt's roles are int

    SaveList(SaveReader& reader, QSize pictureSize);

    /// Adds the row if it is the one after the last.
    void setRow(int row, const SaveRow& contents);
    /// Shown while no row is.
    void setHint(const QString& hint);

private:
    void paintEvent(QPaintEvent* event) override;

    QString m_hint;
};

} // namespace steading::desktop
