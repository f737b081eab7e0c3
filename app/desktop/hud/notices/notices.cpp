#include "app/desktop/hud/notices/notices.h"

#include "app/desktop/hud/notices/forecast_words.h"
#include "app/desktop/hud/notices/notice.h"
#include "app/desktop/hud/notices/topics.h"
#include "app/desktop/hud/notices/undo_words.h"
#include "game/base/overloaded.h"
#include "game/protocol/hud_report.h"
#include "panels/theme/controls.h"
#include "panels/theme/icons.h"
#include "panels/town/guide/page_ids.h"
#include "panels/words/standing_words.h"
#include "panels/words/text.h"
#include "panels/words/words.h"

#include <QBoxLayout>
#include <QToolButton>

namespace steading::desktop {
namespace {

using theme::Role;

const QLatin1String forecastKind("forecast");

} // namespace

Notices::Notices(PanelContext& context) : Panel(context, "hud"), m_column(makeColumn(this))
{
    setObjectName(QStringLiteral("notices"));
    m_column->setSpacing(4);
    connect(&context, &PanelContext::notify, this, [this](const QString& text, Tone tone) {
        const bool trouble = tone == Tone::Bad || tone == Tone::Warning;
        add(text, theme::icon(trouble ? "warning" : "info", theme::roleOf(tone)), text, tone);
    });
}

void Notices::setMostShown(int count)
{
    m_mostShown = count;
    trim();
}

bool Notices::event(QEvent* event)
{
    if (event->type() == QEvent::LayoutRequest) {
        fit();
    }
    return Panel::event(event);
}

/// The HUD would give it this height too, but only after a frame with the notices squeezed.
void Notices::fit()
{
    resize(width(), std::max(heightForWidth(width()), 0));
}

void Notices::present(const protocol::Frame& frame)
{
    askAboutNewcomers(frame.hud->newcomersWaiting);
    if (m_forecastFrom &&
        (frame.play.tick < *m_forecastFrom || frame.hud->population == 0 || isMuted(Topic::Forecast))) {
        forgetForecast();
    }
    dropWhatHasNotHappened(frame);
    showIfTownDied(frame);
    for (int i = 0; i < m_column->count(); ++i) {
        noticeAt(i).setPaused(frame.play.paused);
    }
}

void Notices::receive(const protocol::Notification& message)
{
    std::visit(
        Overloaded{
            [this](const protocol::EventRow& row) { announce(row); },
            [this](const protocol::ForecastAnswer& forecast) { warn(forecast); },
            [this](protocol::RewindRefused /*refusal*/) {
                emit context().notify(tr("This town is played without rewinding, so time only goes forward."),
                                      Tone::Warning);
            },
            [this](const protocol::OrderAnswer& answer) {
                if (answer.refusal) {
                    emit context().notify(refusalText(*answer.refusal), Tone::Warning);
                }
            },
            [this](const protocol::UndoAnswer& answer) { announce(answer); },
            [this](const protocol::SeekFellShort& seek) { announce(seek); },
            [this](const protocol::Failure& failure) { emit context().notify(messageText(failure.text), Tone::Bad); },
            [this](const protocol::GameStarted& started) {
                forgetForecast();
                qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
                for (const Message& warning : started.warnings) {
                    emit context().notify(messageText(warning), Tone::Warning);
                }
            },
            [](const auto& /*other*/) {},
        },
        message);
}

void Notices::announce(const protocol::UndoAnswer& answer)
{
    if (const auto& frame = context().frame()) {
        emit context().notify(undoText(answer, *frame -> catalogue), answer.refusal ? Tone::Warning : Tone::Plain);
    }
}

/// A drag along the timeline sends many, which share one notice.
void Notices::announce(const protocol::SeekFellShort& seek)
{
    add(QStringLiteral("older epoch"), theme::icon("clock"),
        tr("An older epoch can be seen only at its keyframes. This is the last before %1.")
            .arg(inSentence(dateText(seek.wanted))),
        Tone::Plain);
}

void Notices::announce(const protocol::EventRow& row)
{
    const Event& event = row.event;
    // These have notices or plates of their own, which last as long as what they tell of.
    const bool lasting = event.kind == EventKind::NewcomersAsk || event.kind == EventKind::DilemmaRaised ||
                         event.kind == EventKind::CharterOffered || event.kind == EventKind::TownDied;
    if (!shown() || lasting || !worthANotice(event) || !context().frame()) {
        return;
    }
    dropWhatHasNotHappened(*context().frame()); // That frame may never be presented.
    if (event.kind == EventKind::Opened) {
        announceOpened(event);
        return;
    }
    const QString kind = QStringLiteral("event %1 %2 %3 %4")
                             .arg(indexOf(event.kind))
                             .arg(indexOf(event.cause))
                             .arg(indexOf(event.disaster))
                             .arg(event.kind == EventKind::DisasterStruck ? 0 : event.buildingKind.index());
    Notice& notice = add(kind, iconOf(event), eventText(event, *context().frame()->catalogue, row.who), toneOf(event));
    notice.tellOfTheTown(event.tick);
    notice.setPaused(context().frame()->play.paused);
    if (event.kind == EventKind::Died) {
        const auto tell = [this, event] { send(protocol::ExplainDeath{.death = event, .withOdds = true}); };
        notice.onClick(tell);
        notice.setButtons({makeButton("book", tr("Read how it happened"), tell)});
    } else {
        notice.onClick([this, event] {
            // A household's notice is about its home, whose card says why.
            context().pointOut(event.standing ? Event{.building = event.building, .cell = event.cell} : event);
            if (event.rank) {
                emit context().reveal(QStringLiteral("rank"));
            }
            if (event.dilemma || event.festival) {
                emit context().reveal(QStringLiteral("council"));
            }
            if (event.kind == EventKind::MerchantArrived) {
                emit context().reveal(QStringLiteral("merchant"));
            } else if (event.neighbour || event.vessel) {
                emit context().reveal(QStringLiteral("region"));
            }
        });
    }
}

/// What opens together shares one notice, which names it all.
void Notices::announceOpened(const Event& event)
{
    const protocol::Catalogue& catalogue = *context().frame()->catalogue;
    const QString kind = QStringLiteral("opened");
    if (find(kind) == nullptr) {
        m_opened.clear();
    }
    delete find(kind);
    m_opened.push_back(event.buildingKind);
    Notice& notice =
        add(kind, iconOf(event), tr("Now open: %1.").arg(listText(namesOf(m_opened, catalogue))), toneOf(event));
    notice.tellOfTheTown(event.tick);
    notice.setPaused(context().frame()->play.paused);
    notice.onClick([this, page = pageId(m_opened.front(), catalogue)] { emit context().lookUp(page); });
}

void Notices::warn(const protocol::ForecastAnswer& forecast)
{
    if (!context().frame() || context().frame()->play.tick < forecast.from) {
        return;
    }
    const Tick now = context().frame()->play.tick;
    QStringList lines{tr("If nothing changes:")};
    bool deadly = false;
    bool news = false;
    for (const Event& event : forecast.warnings) {
        // A shortage that comes after the deaths is of another year, and would only confuse.
        if (event.tick > now && (!deadly || (event.kind != EventKind::FoodLow && event.kind != EventKind::FuelLow))) {
            const QString warning = QStringLiteral("%1 %2").arg(indexOf(event.kind)).arg(indexOf(event.cause));
            lines << warningText(event, *context().frame()->catalogue);
            deadly = deadly || event.kind == EventKind::Died;
            news = news || !m_warnedOf.contains(warning);
            m_warnedOf << warning;
        }
    }
    m_warnedOf.removeDuplicates();
    if (lines.size() == 1) {
        const bool averted = forecast.warnings.empty() && m_forecastFrom;
        forgetForecast();
        if (averted) {
            emit context().notify(tr("The forecast sees no new trouble in the year ahead."), Tone::Good);
        }
        return;
    }
    m_forecastFrom = forecast.from;
    if (news || find(forecastKind) != nullptr) {
        const Tone tone = deadly ? Tone::Bad : Tone::Warning;
        Notice& notice = add(forecastKind, theme::icon("plot", theme::roleOf(tone)), lines.join(u'\n'), tone);
        notice.keep();
        notice.onClick(
            [this, deadly] { emit context().reveal(deadly ? QStringLiteral("people") : QStringLiteral("stocks")); });
        notice.setButtons({makeButton("close", tr("Close"), [&notice] { notice.deleteLater(); })});
    }
}

void Notices::forgetForecast()
{
    delete find(forecastKind);
    m_forecastFrom.reset();
    m_warnedOf.clear();
}

/// After a rewind, or on another branch.
void Notices::dropWhatHasNotHappened(const protocol::Frame& frame)
{
    const bool wentBack = frame.play.tick < std::exchange(m_tick, frame.play.tick);
    const bool wentAcross = frame.play.branch != std::exchange(m_branch, frame.play.branch);
    for (int i = m_column->count() - 1; i >= 0; --i) {
        if (const std::optional<Tick> happened = noticeAt(i).happened();
            happened && (wentAcross || (wentBack && *happened > m_tick))) {
            delete &noticeAt(i);
        }
    }
}

Notice* Notices::find(const QString& kind) const
{
    return static_cast<Notice*>(findChild<QWidget*>(kind, Qt::FindDirectChildrenOnly));
}

void Notices::showIfTownDied(const protocol::Frame& frame)
{
    const QString kind = QStringLiteral("town died");
    if (frame.hud->population > 0) {
        delete find(kind);
    } else if (find(kind) == nullptr) {
        const Event end{.kind = EventKind::TownDied};
        const auto reopen = [this] { emit context().reveal(QStringLiteral("ending")); };
        Notice& notice = add(kind, iconOf(end), eventText(end, *frame.catalogue), toneOf(end));
        notice.keep();
        notice.onClick(reopen);
        notice.setButtons({makeButton("flag", tr("See how it ended"), reopen)});
    }
}

void Notices::askAboutNewcomers(int waiting)
{
    const QString kind = QStringLiteral("newcomers");
    const Notice* asked = find(kind);
    if (waiting == 0) {
        delete asked;
    } else if (asked == nullptr) {
        Notice& notice =
            add(kind, theme::icon("people", Role::Good),
                tr("%n newcomers ask to join. They need homes and food, and may bring illness.", nullptr, waiting),
                Tone::Good);
        notice.keep();
        notice.setButtons(
            {makeButton("check", tr("Welcome them"), [this] { context().order(orders::AnswerNewcomers{true}); }),
             makeButton("close", tr("Send them on"), [this] { context().order(orders::AnswerNewcomers{false}); })});
    }
}

Notice& Notices::add(const QString& kind, const QIcon& icon, const QString& text, Tone tone)
{
    Notice* notice = find(kind);
    if (notice == nullptr) {
        notice = new Notice(kind);
    }
    // The newest goes last, where trimming never reaches.
    m_column->removeWidget(notice);
    m_column->addWidget(notice);
    notice->say(icon, text, tone);
    notice->show();
    trim();
    fit();
    return *notice;
}

Notice& Notices::noticeAt(int place) const
{
    return *static_cast<Notice*>(m_column->itemAt(place)->widget());
}

/// The oldest go first, but a death or a disaster only after all else.
void Notices::trim()
{
    for (const bool evenGrave : {false, true}) {
        for (int i = 0; m_column->count() > m_mostShown && i < m_column->count() - 1;) {
            Notice& notice = noticeAt(i);
            if (notice.kept() || (notice.grave() && !evenGrave)) {
                ++i;
                continue;
            }
            m_column->removeWidget(&notice);
            notice.setObjectName(QString());
            notice.hide();
            notice.deleteLater();
        }
    }
}

} // namespace steading::desktop
