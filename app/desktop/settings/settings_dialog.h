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

    /// Shows the page with this control, and gives it the keys.
    void returnTo(const QString& control);

signals:
    /// It has been stored, and is for the window to apply. Empty means the system's.
    void languageChosen(const QString& code);
    /// Likewise. `control` is the name of the one that was used, for `returnTo`.
    void appearanceChosen(const QString& control);

private:
    QFormLayout& addPage(const QString& name);
    void addLanguages(QFormLayout& form);
    void addPlayPage(WindowParts& parts);
    void addNoticesPage();
    void addDisplayPage(WindowParts& parts);
    void addComfortPage();

    QTabWidget* m_pages;
};

} // namespace steading::desktop
