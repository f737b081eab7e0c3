#include "panels/profiler/culling/view_switches.h"

#include "panels/profiler/culling/culling_words.h"
#include "panels/profiler/view_link.h"
#include "panels/profiler/widgets/choices.h"
#include "panels/theme/controls.h"
#include "panels/words/text.h"

#include <QBoxLayout>
#include <QMenu>
#include <QToolButton>

namespace steading {

using namespace scene;

ViewSwitches::ViewSwitches(ViewLink& view) : m_view(view)
{
    QToolButton* freeze = makeSwitch("camera", tr("Freeze"), &DrawSettings::freezeCulling);
    freeze->setToolTip(tr("Keep culling from where the camera is now. Then fly out to see each pass's frustum."));
    QToolButton* bounds = makeSwitch("crate", tr("Bounds"), &DrawSettings::showBounds);
    bounds->setToolTip(tr("Draw the boxes of tiles and the spheres of instances"));
    setLayout(makeRow({freeze, bounds, makePartsButton(), makeShowButton(), nullptr}));
}

QToolButton* ViewSwitches::makeSwitch(const char* icon, const QString& name, bool DrawSettings::* field)
{
    QToolButton* button = makeToggle(
        icon, name, [this, field](bool on) { m_view.changeSwitches([=](DrawSettings& to) { to.*field = on; }); });
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    const auto follow = [this, button, field] { button->setChecked(m_view.switches().*field); };
    connect(&m_view, &ViewLink::switched, button, follow);
    follow();
    return button;
}

void ViewSwitches::addSwitch(QMenu& menu, const QString& title, const IsOn& isOn, const Set& set)
{
    QAction* action = menu.addAction(title);
    action->setCheckable(true);
    const auto follow = [this, action, isOn] { action->setChecked(isOn(m_view.switches())); };
    connect(action, &QAction::triggered, this, [this, set, follow](bool on) {
        m_view.changeSwitches([&](DrawSettings& to) { set(to, on); });
        follow();
    });
    connect(&m_view, &ViewLink::switched, action, follow);
    follow();
}

QToolButton* ViewSwitches::makePartsButton()
{
    QToolButton* button = makeMenuButton("layers", tr("Parts"));
    button->setToolTip(tr("Switch a pass or a part off to see what it costs"));
    QMenu& menu = *button->menu();
    for (const Pass pass : allPasses) {
        if (infoOf(pass).optional) {
            addSwitch(
                menu, tr("Pass: %1").arg(passText(pass)), [=](const DrawSettings& now) { return now.parts.has(pass); },
                [=](DrawSettings& to, bool on) { to.parts.set(pass, on); });
        }
    }
    menu.addSeparator();
    for (const auto& named : namedParts()) {
        const auto part = named.second;
        addSwitch(
            menu, named.first, [=](const DrawSettings& now) { return now.parts.*part; },
            [=](DrawSettings& to, bool on) { to.parts.*part = on; });
    }
    menu.addSeparator();
    addSwitch(menu, tr("Culling"), &DrawSettings::cull, [](DrawSettings& to, bool on) { to.cull = on; });
    return button;
}

QToolButton* ViewSwitches::makeShowButton()
{
    QToolButton* button = makeMenuButton("eye", tr("Show"));
    button->setToolTip(tr("What the view shows"));
    QMenu& menu = *button->menu();
    for (std::size_t index = 0; index < enumSize<Shading>; ++index) {
        const auto shading = static_cast<Shading>(index);
        addSwitch(
            menu, messageText(titleOf(shading)),
            [=](const DrawSettings& now) { return now.inspection.shading == shading; },
            [=](DrawSettings& to, bool on) { to.inspection.shading = on ? shading : Shading::Lit; });
    }
    menu.addSeparator();
    for (const Pass pass : allPasses) {
        addSwitch(
            menu, messageText(infoOf(pass).picture),
            [=](const DrawSettings& now) { return now.inspection.pass == pass; },
            [=](DrawSettings& to, bool on) { to.inspection = {on ? pass : Inspection().pass, to.inspection.shading}; });
    }
    return button;
}

} // namespace steading
