#include "app/desktop/screens/title_screen.h"

#include "panels/theme/controls.h"
#include "panels/words/text.h"
#include "panels/words/words.h"

#include <QBoxLayout>
#include <QEvent>
#include <QGridLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace steading::desktop {
namespace {

using theme::Role;

constexpr int menuWidth = 300;
constexpr int menuMargin = 72;

} // namespace

TitleScreen::TitleScreen(QWidget& view)
    : QWidget(&view), m_lastPlayed(makeLabel({}, Role::Muted)), m_remark(makeLabel({}, Role::Warning))
{
    setAttribute(Qt::WA_NoMousePropagation);
    // Or a click beside the buttons would give the keys to the view.
    setFocusPolicy(Qt::ClickFocus);
    setGeometry(view.rect());
    view.installEventFilter(this);
    QLabel* title = makeLabel(QStringLiteral("Steading"));
    title->setFont(theme::titleFont(68));
    QLabel* motto = makeLabel(tr("A few families, a cart, and winter on its way."), Role::Accent);
    motto->setFont(theme::font(15));
    m_choices = makeChoices();
    m_remark->setObjectName(QStringLiteral("remark"));
    m_remark->setWordWrap(true);
    m_remark->setFixedWidth(theme::withText(menuWidth));
    m_remark->setContentsMargins(0, 10, 0, 0);
    m_remark->hide();

    QVBoxLayout* column = makeColumn(this);
    column->setContentsMargins(menuMargin, 0, 0, 8);
    column->addStretch(6);
    column->addWidget(title);
    column->addWidget(motto);
    column->addSpacing(10);
    column->addStretch(1);
    column->addWidget(m_choices, 0, Qt::AlignLeft);
    column->addWidget(m_remark);
    column->addStretch(8);
}

QWidget* TitleScreen::makeChoices()
{
    auto* choices = new QWidget;
    choices->setMinimumWidth(theme::withText(menuWidth));
    auto* grid = new QGridLayout(choices);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setSpacing(7);
    const auto addLarge = [grid](QPushButton* button) {
        button->setFont(theme::font(theme::largeText, QFont::Medium));
        button->setMinimumHeight(40);
        grid->addWidget(button, grid->rowCount(), 0, 1, 2);
        return button;
    };
    const auto addPair = [grid](QPushButton* left, QPushButton* right) {
        const int row = grid->rowCount();
        grid->addWidget(left, row, 0);
        grid->addWidget(right, row, 1);
    };
    m_continue = addLarge(makeChoice("continue", tr("Continue"), &TitleScreen::continueWanted));
    m_lastPlayed->setAlignment(Qt::AlignHCenter);
    m_lastPlayed->setContentsMargins(0, 0, 0, 4);
    grid->addWidget(m_lastPlayed, grid->rowCount(), 0, 1, 2);
    m_newTown = addLarge(makeChoice("newTown", tr("New town"), &TitleScreen::newTownWanted));
    addLarge(makeChoice("scenarios", tr("Scenarios"), &TitleScreen::scenariosWanted));
    addLarge(makeChoice("load", tr("Load"), &TitleScreen::loadWanted));
    addPair(makeChoice("howToPlay", tr("How to play"), &TitleScreen::helpWanted),
            makeChoice("showAchievements", tr("Achievements"), &TitleScreen::achievementsWanted));
    addPair(makeChoice("settings", tr("Settings"), &TitleScreen::settingsWanted),
            makeChoice("quit", tr("Quit"), &TitleScreen::quitWanted));
    return choices;
}

QPushButton* TitleScreen::makeChoice(const char* objectName, const QString& name, void (TitleScreen::*wanted)())
{
    auto* button = new QPushButton(name);
    button->setObjectName(QLatin1String(objectName));
    button->setAutoDefault(true);
    connect(button, &QPushButton::clicked, this, wanted);
    return button;
}

void TitleScreen::setLastPlayed(const std::optional<protocol::SavedGame>& save)
{
    m_continue->setVisible(save.has_value());
    m_lastPlayed->setVisible(save.has_value());
    if (save) {
        m_lastPlayed->setText(tr("%1  ·  %2").arg(toQString(save->townName), dateText(save->tick)));
        m_continue->setAccessibleDescription(m_lastPlayed->text());
    }
    setFocusProxy(save ? m_continue : m_newTown);
    if (!isHidden()) {
        setFocus();
    }
}

void TitleScreen::setRemark(const QString& text)
{
    m_remark->setText(text);
    m_remark->show();
}

bool TitleScreen::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize) {
        setGeometry(parentWidget()->rect());
    }
    return false;
}

void TitleScreen::paintEvent(QPaintEvent* /*event*/)
{
    const int reach = 2 * m_choices->geometry().right() + menuMargin;
    QLinearGradient shade(0, 0, reach, 0);
    shade.setColorAt(0, theme::colour(Role::Backdrop, 240));
    shade.setColorAt(0.5, theme::colour(Role::Backdrop, 200));
    shade.setColorAt(1, theme::colour(Role::Backdrop, 0));
    QPainter(this).fillRect(0, 0, reach, height(), shade);
}

} // namespace steading::desktop
