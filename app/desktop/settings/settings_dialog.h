// The player's settings and keys. A change is kept, and takes effect, as soon as it is made.
#pragma once

#include <QDialog>

class QFormLayout;
class QTabWidget;

namespace steading::desktop {

class KeyBindings;
struct WindowParts;

/// Deletes itself when it closes.
class SettingsDialog : public QDialog {
    Q_OBJECT

public:
    SettingsDialog(QWidget& window, WindowParts& parts, KeyBindings& keys);

signals:
    /// It has been stored, and is for the window to apply. Empty means the system's.
    void languageChosen(const QString& code);

private:
    QFormLayout& addPage(const QString& name);
    void addLanguages(QFormLayout& form);
    void addPlayPage(WindowParts& parts);
    void addNoticesPage();
    void addDisplayPage(WindowParts& parts);

    QTabWidget* m_pages;
};

} // namespace steading::desktop
