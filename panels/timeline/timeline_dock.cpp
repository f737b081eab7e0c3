// The strip of the current branch, under the controls that play and step in either direction.
#include "panels/dock/dock.h"
#include "panels/theme/controls.h"
#include "panels/theme/icons.h"
#include "panels/theme/tick_field.h"
#include "panels/timeline/odds_bar.h"
#include "panels/timeline/timeline_strip.h"
#include "panels/words/text.h"
#include "panels/words/words.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

namespace steading {
namespace {

using protocol::Direction;
using theme::Role;

class TimelinePanel : public Panel {
    Q_DECLARE_TR_FUNCTIONS(TimelinePanel)

public:
    explicit TimelinePanel(PanelContext& context)
        : Panel(context, "timeline panel"), m_strip(new TimelineStrip(context))
    {
        setInterval(std::chrono::milliseconds(100));
        m_unit->addItems(
            {tr("Tick"), tr("Update"), tr("Drawn frame"), tr("Second"), tr("Month")}); // In the order of StepUnit.
        m_unit->setAccessibleName(tr("Size of a step"));
        m_unit->setToolTip(m_unit->accessibleName());
        m_unit->setFocusPolicy(Qt::TabFocus);
        m_goTo->setFixedWidth(theme::withText(92));
        m_goTo->setFont(theme::numberFont());
        m_progress->setTextVisible(false);
        m_progress->setFixedWidth(80);
        m_place->setWordWrap(true);
        m_place->setMinimumWidth(1);
        m_keep->setFocusPolicy(Qt::TabFocus);
        m_keep->setToolTip(tr("An order or an edit in the past starts a branch that has the later orders too."));
        connect(m_keep, &QCheckBox::clicked, this, [this](bool on) { send(protocol::KeepLaterOrders{on}); });
        connect(m_goTo, &QLineEdit::returnPressed, this, [this] {
            send(protocol::Seek{m_goTo->tick()});
            m_goTo->clear();
        });

        QHBoxLayout* row = makeRow({
            makeButton("to_start", tr("Go to the start"), [this] { send(protocol::Seek{}); }),
            m_playBack,
            m_pause,
            m_play,
            makeButton("to_end", tr("Go to the end"), [this] { send(protocol::Seek{m_end}); }),
            makeButton("step_back", tr("Step back"), [this] { step(Direction::Backward); }),
            m_unit,
            makeButton("step", tr("Step forward"), [this] { step(Direction::Forward); }),
            m_goTo,
            nullptr,
            m_progress,
            m_cancel,
            makeToggle("flask", tr("When did it become certain?"), [this](bool on) { showOdds(on); }),
            makeButton("copy", tr("Copy this tick"), [this] { copyTick(); }),
            makeButton("bookmark", tr("Bookmark this tick"), [this] { bookmark(); }),
        });
        QHBoxLayout* foot = makeRow({m_place, m_keep});
        foot->setContentsMargins(8, 1, 6, 1);
        foot->setStretchFactor(m_place, 1);
        m_foot->setLayout(foot);
        QVBoxLayout* column = makeColumn(this);
        column->addLayout(row);
        column->addWidget(m_strip, 1);
        column->addWidget(m_foot);
        column->addWidget(m_odds);
        connect(m_odds, &OddsBar::oddsChanged, m_strip, &TimelineStrip::setOdds);
    }

private:
    void subscribe(protocol::Subscriptions& reports) const override { reports.add<protocol::TimelineReport>(); }

    void present(const protocol::Frame& frame) override
    {
        const protocol::PlayReport& play = frame.play;
        m_pause->setChecked(play.paused);
        m_play->setChecked(!play.paused && play.direction == Direction::Forward);
        m_playBack->setChecked(!play.paused && play.direction == Direction::Backward);
        m_goTo->suggest(play.tick);
        m_progress->setVisible(play.seekProgress.has_value());
        m_progress->setValue(qRound(play.seekProgress.value_or(0) * 100));
        m_cancel->setVisible(play.seekProgress.has_value());
        m_place->setText(placeText(play));
        m_keep->setChecked(play.keepsLaterOrders);
        m_keep->setEnabled(!play.noRewind);
        setTone(*m_place, play.inThePast ? Role::Accent : Role::Muted);
        if (const auto timeline = frame.reports.find<protocol::TimelineReport>()) {
            m_end = timeline->end;
            m_odds->setBranch({timeline->first, timeline->end});
            m_strip->present(timeline);
        }
    }

    static QString placeText(const protocol::PlayReport& play)
    {
        if (!play.inThePast) {
            return dateText(play.tick);
        }
        return (play.inOlderEpoch ? tr("%1. An older epoch, seen only at its keyframes. Playing on starts a branch.")
                                  : tr("%1. An order now starts a branch."))
            .arg(dateText(play.tick));
    }

    /// The dock is too low for both.
    void showOdds(bool on)
    {
        m_foot->setVisible(!on);
        m_odds->setOpen(on);
    }

    void step(Direction direction)
    {
        send(protocol::Step{static_cast<protocol::StepUnit>(m_unit->currentIndex()), direction});
    }

    void copyTick()
    {
        if (context().frame()) {
            QGuiApplication::clipboard()->setText(QString::number(context().frame()->play.tick.value));
        }
    }

    void bookmark()
    {
        if (context().frame()) {
            send(protocol::AddBookmark{dateText(context().frame()->play.tick).toStdString()});
        }
    }

    QToolButton* makePlayToggle(std::string_view icon, const QString& name, protocol::Request request)
    {
        return makeToggle(icon, name, [this, request = std::move(request)](bool /*on*/) {
            send(request);
            refresh();
        });
    }

    TimelineStrip* m_strip;
    QToolButton* m_playBack = makePlayToggle("play_back", tr("Play backwards"), protocol::Play{Direction::Backward});
    QToolButton* m_pause = makePlayToggle("pause", tr("Pause"), protocol::Pause{});
    QToolButton* m_play = makePlayToggle("play", tr("Play"), protocol::Play{Direction::Forward});
    QToolButton* m_cancel = makeButton("close", tr("Stop seeking"), [this] { send(protocol::CancelSeek{}); });
    QComboBox* m_unit = new QComboBox;
    TickField* m_goTo = new TickField(tr("Type a tick to go there"));
    QLabel* m_place = makeLabel();
    QWidget* m_foot = new QWidget;
    OddsBar* m_odds = new OddsBar(context());
    QCheckBox* m_keep = new QCheckBox(tr("Keep later orders"));
    QProgressBar* m_progress = new QProgressBar;
    Tick m_end{};
};

} // namespace

Dock timelineDock(const DockServices& services)
{
    return {.id = QStringLiteral("timeline"),
            .title = TimelinePanel::tr("Timeline"),
            .icon = "clock",
            .position = {Layout::Test, 40, DockArea::BottomLeft, DockArea::BottomLeft},
            .panel = new TimelinePanel(services.context)};
}

} // namespace steading
