#include "panels/profiler/widgets/choices.h"

#include "panels/theme/controls.h"

#include <QComboBox>
#include <QMenu>
#include <QToolButton>

namespace steading {

QComboBox* makeChoice(const QString& name, const QStringList& items)
{
    auto* choice = new QComboBox;
    choice->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    choice->addItems(items);
    choice->setToolTip(name);
    choice->setAccessibleName(name);
    return choice;
}

QToolButton* makeMenuButton(std::string_view icon, const QString& name)
{
    QToolButton* button = makeTextButton(icon, name, [] {});
    button->setMenu(new QMenu(button));
    button->setPopupMode(QToolButton::InstantPopup);
    return button;
}

} // namespace steading
