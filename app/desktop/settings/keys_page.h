// The page of the settings on which keys are chosen: a list of commands, which listens for a key when one is picked.
#pragma once

#include <QCoreApplication>
#include <QWidget>

class QKeyEvent;
class QLabel;
class QTreeWidget;

namespace steading::desktop {

class KeyBindings;

class KeysPage : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(KeysPage)

public:
    explicit KeysPage(KeyBindings& keys);

private:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void listen();
    void hear(const QKeyEvent& event);
    /// Stops listening, and shows the keys as they are.
    void list(const QString& news = {});

    KeyBindings& m_keys;
    QTreeWidget* m_list;
    QLabel* m_news;
    bool m_listening = false;
};

} // namespace steading::desktop
