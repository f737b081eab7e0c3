// Shows all that a report of a problem holds, before it is written and when it is opened.
#pragma once

#include "game/protocol/files.h"

#include <QCoreApplication>
#include <QDialog>

#include <functional>

class QPlainTextEdit;
class QTabWidget;
class QVBoxLayout;

namespace steading::desktop {

/// Deletes itself when it is closed.
class ReportDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(ReportDialog)

public:
    using Write = std::function<void(const QString& file, const protocol::ProblemReport&)>;

    /// Takes a note, the parts to leave out and a file's name, and then calls `write`.
    static ReportDialog* toWrite(protocol::ProblemReport report, QWidget& window, Write write);
    static ReportDialog* toRead(protocol::ProblemReport report, QWidget& window);

private:
    ReportDialog(protocol::ProblemReport report, QWidget& window, const QString& title, const QString& lead);
    QLayout* makeChoiceOfParts();
    void showContents();
    void askForFile(const Write& write);

    protocol::ProblemReport m_whole;
    protocol::ProblemReport m_report; ///< Less what has been left out.
    QVBoxLayout* m_column;
    QPlainTextEdit* m_note;
    QTabWidget* m_contents;
};

} // namespace steading::desktop
