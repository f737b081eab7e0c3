#include "panels/inspector/field_actions.h"

#include "panels/dock/panel_context.h"
#include "panels/theme/controls.h"
#include "panels/theme/icons.h"

#include <QAction>
#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>
#include <QToolButton>

namespace steading {

FieldActions::FieldActions(PanelContext& context)
    : m_watch(new QAction(theme::icon("eye"), tr("Watch"), this)),
      m_plot(new QAction(theme::icon("plot"), tr("Plot"), this)),
      m_why(new QAction(theme::icon("help"), tr("Who changed this?"), this))
{
    connect(m_watch, &QAction::triggered, this, [this, &context] { emit context.watchWanted(m_path); });
    connect(m_plot, &QAction::triggered, this, [this, &context] { emit context.plotWanted(m_path); });
    connect(m_why, &QAction::triggered, this, [this, &context] { context.askWhy(m_path); });

    QHBoxLayout* row = makeRow({});
    row->setContentsMargins(0, 0, 0, 0);
    setLayout(row);
    for (QAction* action : {m_watch, m_plot, m_why}) {
        row->addWidget(makeButton(*action));
    }
    setField({}, Plottable::No);
}

void FieldActions::setField(const QString& path, Plottable plottable)
{
    m_path = path;
    m_watch->setEnabled(!path.isEmpty());
    m_plot->setEnabled(!path.isEmpty() && plottable == Plottable::Yes);
    m_why->setEnabled(!path.isEmpty());
}

void FieldActions::leaveOutWatching()
{
    m_watch->setVisible(false);
}

QMenu* FieldActions::makeMenu()
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addActions({m_watch, m_plot, m_why});
    menu->addSeparator();
    menu->addAction(theme::icon("copy"), tr("Copy path"),
                    [path = m_path] { QGuiApplication::clipboard()->setText(path); });
    return menu;
}

} // namespace steading
