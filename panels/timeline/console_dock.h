// The script language, a line at a time. Tab completes the word being typed, and Up and Down recall earlier lines.
#pragma once

#include "panels/dock/panel.h"

#include <QCoreApplication>
#include <QStringList>

class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QToolButton;

namespace steading {

class ConsolePanel : public Panel {
    Q_DECLARE_TR_FUNCTIONS(ConsolePanel)

public:
    explicit ConsolePanel(PanelContext& context);

private:
    void present(const protocol::Frame& frame) override;
    void receive(const protocol::Notification& message) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

    void run();
    void recall(int offset);
    void askForWords();
    void offerWords(const protocol::Completions& answer);
    void complete();
    void print(const QString& text, theme::Role role);

    QPlainTextEdit* m_output;
    QLabel* m_suggestions;
    QLineEdit* m_input;
    QToolButton* m_stop;
    QStringList m_history;
    qsizetype m_recalled = 0;
    QStringList m_words; // What could end the line as it is now.
    PendingRequest m_completions;
    bool m_wordsAreFresh = false;
    bool m_completeOnAnswer = false;
};

} // namespace steading
