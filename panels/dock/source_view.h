// A file of the game's own source, with notes beside some of its lines. Where the source is not at hand, as with the
// package, it lists those lines' numbers and offers to be shown the folder.
#pragma once

#include <QWidget>

#include <map>

class QLabel;
class QTextEdit;
class QToolButton;

namespace steading {

struct LineNote {
    QString text;
    double heat = 0; ///< From 0 to 1: how strongly the line is lit.
};

class SourceView : public QWidget {
    Q_OBJECT

public:
    SourceView();

    /// `file` is relative to the source's root. It scrolls to `line`.
    void showFile(const QString& file, int line, std::map<int, LineNote> notes);
    void showHint(const QString& hint);

    /// The line that it scrolled to, with its note.
    [[nodiscard]] QString currentLine() const;

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void fill();
    void centre();
    void askForFolder();
    void warn(const QString& text, bool offerFolder);

    QTextEdit* m_text;
    QWidget* m_warningRow;
    QLabel* m_warning;
    QToolButton* m_chooseFolder;
    QString m_file;
    int m_line = 0;
    std::map<int, LineNote> m_notes;
};

} // namespace steading
