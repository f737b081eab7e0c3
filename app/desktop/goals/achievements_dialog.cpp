#include "app/desktop/goals/achievements_dialog.h"

#include "app/desktop/goals/earned.h"
#include "panels/dock/plate.h"
#include "panels/theme/controls.h"
#include "panels/theme/icons.h"
#include "panels/words/text.h"

#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QProgressBar>
#include <QScrollArea>

namespace steading::desktop {
namespace {

using theme::Role;

class AchievementTile : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(AchievementTile)

public:
    explicit AchievementTile(const protocol::AchievementRow& achievement) : m_standing(storedStanding(achievement.key))
    {
        const bool earned = m_standing.earned();
        setObjectName(toQString(achievement.key));
        QLabel* icon = makeLabel();
        icon->setPixmap(
            theme::icon(achievement.icon, earned ? Role::Accent : Role::Faint).pixmap({32, 32}, devicePixelRatioF()));
        QLabel* name = makeLabel(nameText(achievement.name), earned ? Role::Accent : Role::Text);
        name->setFont(theme::titleFont());
        QLabel* about = makeLabel(nameText(achievement.about), Role::Muted);
        about->setFont(theme::font(theme::normalText - 1));
        about->setWordWrap(true);
        QLabel* state = makeLabel(stateText(achievement), earned ? Role::Good : Role::Muted);
        state->setFont(theme::numberFont(theme::smallText));
        state->setWordWrap(true);
        setAccessibleName(name->text());
        setAccessibleDescription(about->text() + u' ' + state->text());

        auto* words = new QVBoxLayout;
        words->setSpacing(2);
        words->addWidget(name);
        words->addWidget(about);
        words->addStretch();
        words->addWidget(state);
        if (!earned) {
            auto* bar = new QProgressBar;
            bar->setTextVisible(false);
            bar->setValue(achievement.open ? percentDone(achievement) : m_standing.bestPercent);
            words->addWidget(bar);
        }
        QHBoxLayout* row = makeRow({icon});
        row->setContentsMargins(12, 8, 12, 10);
        row->setSpacing(12);
        row->addLayout(words, 1);
        setLayout(row);
    }

    [[nodiscard]] bool earned() const { return m_standing.earned(); }

private:
    [[nodiscard]] QString stateText(const protocol::AchievementRow& achievement) const
    {
        if (m_standing.earned()) {
            return tr("Earned by %1 on %2")
                .arg(m_standing.town, QLocale().toString(m_standing.earnedOn, QLocale::ShortFormat));
        }
        const protocol::AimRow* aim = furthestAim(achievement);
        if (percentDone(achievement) > 0 && aim != nullptr) {
            return tr("%1 of %2").arg(countText(aim->figure), countText(aim->amount));
        }
        return m_standing.bestPercent > 0 ? tr("Your best so far: %1%").arg(m_standing.bestPercent) : tr("Not yet");
    }

    void paintEvent(QPaintEvent* /*event*/) override
    {
        Plate::paintPlate(*this, earned() ? theme::colour(Role::Accent, 170) : theme::colour(Role::Line));
    }

    Standing m_standing;
};

class AchievementsDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(AchievementsDialog)

public:
    AchievementsDialog(QWidget& parent, const protocol::GoalsReport& goals) : QDialog(&parent)
    {
        constexpr QSize roomy{940, 640};
        setObjectName(QStringLiteral("achievements"));
        setWindowTitle(tr("Achievements"));
        setAttribute(Qt::WA_DeleteOnClose);
        resize(roomy.boundedTo(parent.window()->size() * 0.94));
        const int columns = width() >= roomy.width() ? 3 : 2;

        auto* page = new QWidget;
        auto* grid = new QGridLayout(page);
        grid->setContentsMargins(0, 0, 4, 0);
        int earned = 0;
        for (const protocol::AchievementRow& achievement : goals.achievements) {
            auto* tile = new AchievementTile(achievement);
            earned += tile->earned() ? 1 : 0;
            grid->setColumnStretch(grid->count() % columns, 1);
            grid->addWidget(tile, grid->count() / columns, grid->count() % columns);
        }
        auto* scroll = new QScrollArea;
        scroll->setAccessibleName(windowTitle());
        scroll->setWidgetResizable(true);
        scroll->setWidget(page);

        QLabel* title = makeLabel(tr("%1 of %2 earned").arg(earned).arg(grid->count()));
        title->setFont(theme::titleFont(22));
        QLabel* note = makeLabel(noteOn(goals.bar), goals.bar > protocol::Bar::ReadyMade ? Role::Warning : Role::Muted);
        note->setObjectName(QStringLiteral("note"));
        note->setWordWrap(true);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        auto* column = new QVBoxLayout(this);
        for (QWidget* part : std::initializer_list<QWidget*>{title, note, scroll, buttons}) {
            column->addWidget(part);
        }
    }

private:
    static QString noteOn(protocol::Bar bar)
    {
        if (bar == protocol::Bar::Stewarded) {
            return tr("This town earns none, since the steward has run it.");
        }
        return bar == protocol::Bar::Tampered
                   ? tr("This town earns none, since a staging order or an edit in the inspector has been used in it.")
                   : tr("They stay with you from town to town. Earn them in a town that you found yourself, or by "
                        "winning a scenario.");
    }
};

} // namespace

void showAchievements(QWidget& parent, PanelContext& context)
{
    if (context.frame()) {
        (new AchievementsDialog(parent, *context.frame()->goals))->open();
    }
}

} // namespace steading::desktop
