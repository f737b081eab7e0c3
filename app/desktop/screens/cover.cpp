#include "app/desktop/screens/cover.h"

#include "panels/models/controls.h"

#include <QBoxLayout>
#include <QEvent>
#include <QLabel>
#include <QPainter>
#include <QProgressBar>
#include <QPushButton>

namespace steading::desktop {
namespace {

using theme::Role;

constexpr int columnWidth = 280;
constexpr int leftMargin = 72;

} // namespace

Cover::Cover(QWidget& view)
    : QWidget(&view), m_choices(new QWidget), m_busy(new QProgressBar), m_note(makeLabel({}, Role::Muted))
{
    setAttribute(Qt::WA_NoMousePropagation);
    view.installEventFilter(this);
    QLabel* title = makeLabel(QStringLiteral("Steading"));
    title->setFont(theme::titleFont(68));
    QLabel* motto = makeLabel(tr("A few families, a cart, and winter on its way."), Role::Accent);
    motto->setFont(theme::font(15));

    makeColumn(m_choices)->setSpacing(8);
    m_continue = addChoice(tr("Continue"), &Cover::continueWanted);
    m_newTown = addChoice(tr("New town"), &Cover::newTownWanted);
    addChoice(tr("Load"), &Cover::loadWanted);
    addChoice(tr("Settings"), &Cover::settingsWanted);
    addChoice(tr("Quit"), &Cover::quitWanted);
    m_continue->setObjectName(QStringLiteral("continue"));
    m_newTown->setObjectName(QStringLiteral("newTown"));
    m_busy->setRange(0, 0);
    m_busy->setTextVisible(false);
    m_note->setWordWrap(true);

    QVBoxLayout* column = makeColumn(this);
    column->setContentsMargins(leftMargin, 0, 0, 0);
    column->addStretch(2);
    column->addWidget(title);
    column->addWidget(motto);
    column->addSpacing(36);
    for (QWidget* part : std::initializer_list<QWidget*>{m_choices, m_busy, m_note}) {
        part->setFixedWidth(columnWidth);
        column->addWidget(part);
    }
    m_note->setContentsMargins(0, 14, 0, 0);
    column->addStretch(3);
}

QPushButton* Cover::addChoice(const QString& name, void (Cover::*wanted)())
{
    auto* button = new QPushButton(name);
    button->setFont(theme::font(theme::largeText, QFont::Medium));
    button->setMinimumHeight(42);
    button->setAutoDefault(true);
    connect(button, &QPushButton::clicked, this, wanted);
    m_choices->layout()->addWidget(button);
    return button;
}

void Cover::showLoading()
{
    m_choices->hide();
    m_busy->show();
    m_note->setText(tr("Finding the valley…"));
    setTone(*m_note, Role::Muted);
    show();
    raise();
    update();
}

void Cover::showTitle(const QString& lastTown)
{
    m_busy->hide();
    m_choices->show();
    m_continue->setVisible(!lastTown.isEmpty());
    m_note->setText(lastTown);
    setTone(*m_note, Role::Muted);
    show();
    raise();
    update();
    (lastTown.isEmpty() ? m_newTown : m_continue)->setFocus();
}

void Cover::setTrouble(const QString& text)
{
    m_note->setText(text);
    setTone(*m_note, Role::Bad);
}

bool Cover::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize) {
        setGeometry(parentWidget()->rect());
    }
    return false;
}

void Cover::paintEvent(QPaintEvent* /*event*/)
{
    QLinearGradient shade(0, 0, 2.2 * (leftMargin + columnWidth), 0);
    const bool loading = m_choices->isHidden();
    shade.setColorAt(0, theme::colour(Role::Backdrop, loading ? 255 : 240));
    shade.setColorAt(0.5, theme::colour(Role::Backdrop, loading ? 255 : 200));
    shade.setColorAt(1, theme::colour(Role::Backdrop, loading ? 255 : 0));
    QPainter(this).fillRect(rect(), shade);
}

} // namespace steading::desktop
