#include "app/desktop/hud/notices.h"

#include "app/desktop/lookout.h"
#include "app/desktop/view/tools.h"
#include "game/base/overloaded.h"
#include "game/protocol/hud_report.h"
#include "panels/models/controls.h"
#include "panels/models/icons.h"
#include "panels/models/text.h"
#include "panels/models/words.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMouseEvent>
#include <QToolButton>

namespace steading::desktop {
namespace {

using namespace std::chrono_literals;
using theme::Role;

constexpr int noticeWidth = 300;

} // namespace

class Notices::Notice : public QWidget {
public:
    explicit Notice(const QString& kind)
    {
        setObjectName(kind);
        setAttribute(Qt::WA_NoMousePropagation);
        setCursor(Qt::PointingHandCursor);
        m_text->setWordWrap(true);
        m_text->setFont(theme::font(theme::normalText - 1));
        m_row->setContentsMargins(9, 6, 8, 6);
        m_row->setSpacing(7);
        m_row->setStretchFactor(m_text, 1);
        setLayout(m_row);
        m_life.setSingleShot(true);
        connect(&m_life, &QTimer::timeout, this, &QObject::deleteLater);
    }

    void say(const QIcon& icon, const QString& text, Tone tone)
    {
        m_tone = tone;
        m_icon->setPixmap(icon.pixmap({18, 18}, devicePixelRatioF()));
        m_text->setText(text);
        m_count->setText(QStringLiteral("×%1").arg(++m_times));
        m_count->setVisible(m_times > 1);
        m_life.start(tone == Tone::Bad || tone == Tone::Warning ? 14s : 6s);
    }

    void keep() { m_life.stop(); }
    [[nodiscard]] bool kept() const { return !m_life.isActive(); }
    void onClick(std::function<void()> action) { m_onClick = std::move(action); }

    void setButtons(std::initializer_list<QToolButton*> buttons)
    {
        qDeleteAll(findChildren<QToolButton*>());
        for (QToolButton* button : buttons) {
            m_row->addWidget(button);
        }
    }

private:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        Plate::paintPlate(*this, m_tone == Tone::Plain ? theme::colour(Role::Line)
                                                       : theme::colour(theme::roleOf(m_tone), 130));
    }

    void mousePressEvent(QMouseEvent* event) override
    {
        if (event->button() == Qt::LeftButton && m_onClick) {
            m_onClick();
        } else if (!kept()) {
            deleteLater();
        }
    }

    QLabel* m_icon = makeLabel();
    QLabel* m_text = makeLabel();
    QLabel* m_count = makeLabel({}, Role::Muted);
    QHBoxLayout* m_row = makeRow({m_icon, m_text, m_count});
    QTimer m_life;
    Tone m_tone = Tone::Plain;
    int m_times = 0;
    std::function<void()> m_onClick;
};

Notices::Notices(PanelContext& context) : Panel(context, "hud"), m_column(makeColumn(this))
{
    setObjectName(QStringLiteral("notices"));
    setFixedWidth(noticeWidth);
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

void Notices::present(const protocol::Frame& frame)
{
    askAboutNewcomers(frame.hud->newcomersWaiting);
}

void Notices::receive(const protocol::Message& message)
{
    std::visit(
        Overloaded{
            [this](const protocol::EventRow& row) { announce(row.event); },
            [this](const protocol::OrderAnswer& answer) {
                if (answer.refusal) {
                    emit context().notify(refusalText(answer.refusal -> kind), Tone::Warning);
                }
            },
            [this](const protocol::Failure& failure) { emit context().notify(gameText(failure.text), Tone::Bad); },
            [this](const protocol::GameStarted& started) {
                qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
                if (!started.warning.empty()) {
                    emit context().notify(gameText(started.warning), Tone::Warning);
                }
            },
            [](const auto& /*other*/) {},
        },
        message);
}

void Notices::announce(const Event& event)
{
    // Newcomers have a notice of their own, which waits for an answer.
    if (!shown() || event.kind == EventKind::NewcomersAsk || !worthANotice(event) || !context().frame()) {
        return;
    }
    const QString kind = QStringLiteral("event %1 %2 %3")
                             .arg(indexOf(event.kind))
                             .arg(indexOf(event.cause))
                             .arg(indexOf(event.disaster));
    Notice& notice = add(kind, iconOf(event), eventText(event, *context().frame()->catalogue), toneOf(event));
    notice.onClick([this, event] {
        context().pointOut(event);
        if (event.kind == EventKind::MerchantArrived) {
            emit context().reveal(QStringLiteral("merchant"));
        }
    });
    if (event.kind == EventKind::Died && event.cause != DeathCause::OldAge) {
        notice.setButtons(
            {makeButton("rewind", tr("Rewind to when it began: %1").arg(dateText(event.since)), [this, event] {
                send(protocol::Seek{event.since});
                context().pointOut(event);
            })});
    } else if (event.kind == EventKind::TownDied) {
        notice.keep();
        notice.setButtons({makeButton("rewind", tr("Rewind a year"), [this, event, &notice] {
            notice.deleteLater();
            send(protocol::Seek{std::max(event.tick, Tick::of(ticksPerYear)) - ticksPerYear});
            emit context().reveal(QStringLiteral("timeline"));
        })});
    }
}

void Notices::askAboutNewcomers(int waiting)
{
    const QString kind = QStringLiteral("newcomers");
    auto* asked = findChild<QWidget*>(kind, Qt::FindDirectChildrenOnly);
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

Notices::Notice& Notices::add(const QString& kind, const QIcon& icon, const QString& text, Tone tone)
{
    auto* notice = static_cast<Notice*>(findChild<QWidget*>(kind, Qt::FindDirectChildrenOnly));
    if (notice == nullptr) {
        notice = new Notice(kind);
    }
    // The newest goes last, where trimming never reaches.
    m_column->removeWidget(notice);
    m_column->addWidget(notice);
    notice->say(icon, text, tone);
    trim();
    return *notice;
}

void Notices::trim()
{
    for (int i = 0; m_column->count() > m_mostShown && i < m_column->count() - 1;) {
        if (auto* notice = static_cast<Notice*>(m_column->itemAt(i)->widget()); notice->kept()) {
            ++i;
        } else {
            m_column->removeWidget(notice);
            notice->setObjectName(QString());
            notice->hide();
            notice->deleteLater();
        }
    }
}

HintPlate::HintPlate(PanelContext& context, Tools& tools)
    : Plate(context), m_tools(tools), m_text(makeLabel()), m_detail(makeLabel({}, Role::Muted))
{
    // The land behind it can still be built on.
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setInterval(50ms);
    m_text->setObjectName(QStringLiteral("hint"));
    m_text->setFont(theme::font(theme::normalText, QFont::Medium));
    m_detail->setFont(theme::font(theme::smallText));
    QVBoxLayout* column = makeColumn(this);
    column->setContentsMargins(14, 6, 14, 7);
    column->setSpacing(2);
    for (QLabel* label : {m_text, m_detail}) {
        column->addWidget(label, 0, Qt::AlignHCenter);
    }
    connect(&tools, &Tools::moved, this, [this] { refresh(); });
}

void HintPlate::present(const protocol::Frame& frame)
{
    const Hint hint = m_tools.inHand() ? toolHint(frame) : playHint(frame.play);
    m_text->setText(hint.text);
    setTone(*m_text, theme::roleOf(hint.tone));
    m_detail->setText(hint.detail);
    m_detail->setVisible(!hint.detail.isEmpty());
}

void HintPlate::paintEvent(QPaintEvent* event)
{
    if (!m_text->text().isEmpty()) {
        Plate::paintEvent(event);
    }
}

HintPlate::Hint HintPlate::toolHint(const protocol::Frame& frame) const
{
    const protocol::Catalogue& catalogue = *frame.catalogue;
    const QString takeBack = tr("With Shift, takes it back  ·  Esc to stop");
    Hint hint = std::visit(
        Overloaded{
            [](std::monostate) { return Hint{}; },
            [&](BuildingKind kind) {
                return Hint{nameText(catalogue[kind].name), catalogue[kind].dragged()
                                                                ? tr("Drag to size  ·  R to turn  ·  Esc to stop")
                                                                : tr("Click to place  ·  R to turn  ·  Esc to stop")};
            },
            [&](RoadKind kind) { return Hint{tr("%1: drag a line").arg(nameText(catalogue[kind].name)), takeBack}; },
            [&](Clearable) { return Hint{tr("Drag over the land to clear"), takeBack}; },
            [&](AreaTool tool) {
                return Hint{tool == AreaTool::Demolish ? tr("Drag over buildings and roads to pull down")
                                                       : tr("Drag over work that should be done first"),
                            takeBack};
            },
        },
        m_tools.tool());

    const protocol::OrderPreview* preview = m_tools.previewIn(frame);
    if (preview != nullptr && preview->refusal && preview->refusal->kind != RefusalKind::NothingThere) {
        return {refusalText(preview->refusal->kind), hint.detail, Tone::Bad};
    }
    if (preview != nullptr && !preview->cost.empty()) {
        std::vector<protocol::Amount> cost;
        cost.reserve(preview->cost.size());
        for (const auto& [good, amount] : preview->cost) {
            cost.push_back({good, amount});
        }
        hint.text = tr("%1  ·  %2").arg(hint.text, amountsText(cost, catalogue));
    }
    return hint;
}

HintPlate::Hint HintPlate::playHint(const protocol::PlayReport& play)
{
    if (play.seekProgress) {
        return {tr("Travelling through time: %1%").arg(qRound(*play.seekProgress * 100)), tr("Esc to stop")};
    }
    if (play.inThePast) {
        return {tr("In the past"), tr("An order now starts a new branch"), Tone::Warning};
    }
    if (play.fallingBehind && !play.paused && play.speed != protocol::unlimitedSpeed) {
        return {tr("This machine manages %1× of the %2× asked")
                    .arg(decimalText(play.ticksPerSecond / ticksPerSecond, 1))
                    .arg(play.speed),
                {},
                Tone::Warning};
    }
    return play.paused ? Hint{tr("Paused")} : Hint{};
}

} // namespace steading::desktop
