// The row of controls that alter the picture. They show the ViewLink's switches, whoever changes those.
#pragma once

#include <QWidget>

#include <functional>

class QMenu;
class QToolButton;

namespace steading {

class ViewLink;

namespace scene {
struct DrawSettings;
}

class ViewSwitches : public QWidget {
    Q_OBJECT

public:
    explicit ViewSwitches(ViewLink& view);

private:
    using IsOn = std::function<bool(const scene::DrawSettings&)>;
    using Set = std::function<void(scene::DrawSettings&, bool on)>;

    QToolButton* makeSwitch(const char* icon, const QString& name, bool scene::DrawSettings::* field);
    void addSwitch(QMenu& menu, const QString& title, const IsOn& isOn, const Set& set);
    QToolButton* makePartsButton();
    QToolButton* makeShowButton();

    ViewLink& m_view;
};

} // namespace steading
