#include "app/desktop/screens/loading_screen.h"

#include "panels/theme/icons.h"
#include "panels/theme/theme.h"

#include <QEvent>
#include <QPainter>
#include <QRandomGenerator>

#include <cmath>
#include <utility>

namespace steading::desktop {
namespace {

using namespace std::chrono_literals;
using theme::Role;

QColor mixed(const QColor& from, const QColor& to, float share)
{
    return QColor::fromRgbF(std::lerp(from.redF(), to.redF(), share), std::lerp(from.greenF(), to.greenF(), share),
                            std::lerp(from.blueF(), to.blueF(), share));
}

/// Ridges at dusk, each darker than the one behind it and with taller spruce.
void paintLandscape(QPainter& painter, QSizeF size)
{
    constexpr int ridges = 4;
    const QColor night = theme::colour(Role::Backdrop);
    const QColor glow = mixed(night, theme::colour(Role::Accent), 0.42F);
    QLinearGradient sky(0, size.height() * 0.3, 0, size.height() * 0.8);
    sky.setColorAt(0, night);
    sky.setColorAt(1, glow);
    painter.fillRect(QRectF({}, size), sky);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    QRandomGenerator random(1);
    for (int ridge = 0; ridge < ridges; ++ridge) {
        const auto heightAt = [&](double x) {
            const double along = x / size.height() + ridge * 2.3;
            return size.height() *
                   (0.74 + 0.065 * ridge + 0.03 * std::sin(along * 3.1) + 0.012 * std::sin(along * 8.3));
        };
        const double tallest = size.height() * 0.02 * ridge;
        painter.setBrush(mixed(glow, night.darker(130), 0.3F + 0.7F * static_cast<float>(ridge) / (ridges - 1)));
        QPolygonF land{{0, size.height()}};
        for (int x = 0; x < size.width() + 8; x += 8) {
            const QPointF foot(x, heightAt(x));
            land << foot;
            if (ridge > 0 && random.generateDouble() < 0.25 + 0.6 * std::sin(x / size.height() * 5 + ridge * 2)) {
                const double tall = tallest * (0.6 + 0.4 * random.generateDouble());
                painter.drawPolygon(
                    QPolygonF{foot + QPointF(-tall / 4, 3), foot - QPointF(0, tall), foot + QPointF(tall / 4, 3)});
            }
        }
        painter.drawPolygon(land << QPointF(size.width() + 8, size.height()));
    }
}

void write(QPainter& painter, const QRect& line, const QFont& font, Role role, const QString& text)
{
    painter.setFont(font);
    painter.setPen(theme::colour(role));
    painter.drawText(line, Qt::AlignHCenter | Qt::AlignTop | Qt::TextWordWrap | Qt::TextDontClip, text);
}

QStringList tips()
{
    return {LoadingScreen::tr("Click anyone to see what they are doing, and what they lack."),
            LoadingScreen::tr("Firewood is made from logs, and a winter burns more than you expect."),
            LoadingScreen::tr("Homes near the work mean less walking and more done."),
            LoadingScreen::tr("A couple needs a home of their own before they have children."),
            LoadingScreen::tr("Gatherers and hunters need woods around them. Leave those trees standing."),
            LoadingScreen::tr("Orders can be given while the game is paused.")};
}

} // namespace

LoadingScreen::LoadingScreen(QWidget& window) : QWidget(&window), m_tip(QRandomGenerator::global()->bounded(1000))
{
    setObjectName(QStringLiteral("loadingScreen"));
    setAttribute(Qt::WA_NoMousePropagation);
    setAccessibleName(stepText());
    window.installEventFilter(this);
    connect(&m_fade, &QVariantAnimation::valueChanged, this, [this](const QVariant& opacity) {
        if (m_fade.state() == QAbstractAnimation::Running) {
            m_opacity = opacity.toDouble();
            update();
        }
    });
    connect(&m_fade, &QVariantAnimation::finished, this, [this] { std::exchange(m_afterFade, {})(); });
    m_wordsFade.setStartValue(0.0);
    m_wordsFade.setEndValue(1.0);
    connect(&m_wordsFade, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
    fadeWordsIn();
}

void LoadingScreen::showSplash()
{
    m_splash = true;
    setFocus();
}

void LoadingScreen::showLoading()
{
    m_splash = false;
    fadeWordsIn();
}

void LoadingScreen::setProgress(protocol::StartProgress progress)
{
    m_progress = progress;
    setAccessibleName(stepText());
    update();
}

void LoadingScreen::fadeIn(std::function<void()> whenOpaque)
{
    ++m_tip;
    m_progress.reset();
    setAccessibleName(stepText());
    setAttribute(Qt::WA_TransparentForMouseEvents, false);
    showLoading();
    show();
    raise();
    setFocus();
    fadeTo(1, 180ms, std::move(whenOpaque));
}

void LoadingScreen::fadeOut()
{
    if (m_progress) {
        m_progress->percent = 100;
    }
    setAttribute(Qt::WA_TransparentForMouseEvents);
    fadeTo(0, 400ms, [this] {
        hide();
        m_landscape = {};
    });
}

void LoadingScreen::endFade()
{
    if (m_fade.state() == QAbstractAnimation::Running) {
        m_fade.setCurrentTime(m_fade.duration());
    }
}

void LoadingScreen::fadeTo(double opacity, std::chrono::milliseconds time, std::function<void()> then)
{
    m_fade.stop();
    m_afterFade = std::move(then);
    m_fade.setStartValue(m_opacity);
    m_fade.setEndValue(opacity);
    // A fade of no time would call `then` before this returns.
    m_fade.setDuration(theme::appearance().reducedMotion ? 1 : static_cast<int>(time.count()));
    m_fade.start();
}

void LoadingScreen::fadeWordsIn()
{
    m_wordsFade.stop();
    m_wordsFade.setDuration(theme::appearance().reducedMotion ? 1 : 450);
    m_wordsFade.start();
}

QString LoadingScreen::stepText() const
{
    using enum protocol::StartStep;
    if (!m_progress) {
        return tr("Setting out…");
    }
    switch (m_progress->step) {
    case Land:
        return tr("Raising the hills and filling the river…");
    case Wilderness:
        return tr("Growing the woods…");
    case Town:
        return tr("Settling the people…");
    case Reading:
        return tr("Reading the file…");
    case Scene:
        break;
    }
    return tr("Carving the valley…");
}

bool LoadingScreen::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize) {
        setGeometry(parentWidget()->rect());
    }
    // A dock that opens is put over everything else.
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest) {
        raise();
    }
    return false;
}

bool LoadingScreen::event(QEvent* event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::KeyPress || type == QEvent::MouseButtonPress) {
        emit skipped();
        return true;
    }
    // Escape too is meant for the splash, and not for the window's shortcuts.
    if (type == QEvent::ShortcutOverride && m_splash) {
        event->accept();
        return true;
    }
    return QWidget::event(event);
}

void LoadingScreen::paintEvent(QPaintEvent* /*event*/)
{
    if (const QSize pixels = size() * devicePixelRatioF(); m_landscape.size() != pixels) {
        m_landscape = QPixmap(pixels);
        m_landscape.setDevicePixelRatio(devicePixelRatioF());
        QPainter painter(&m_landscape);
        paintLandscape(painter, size());
    }
    QPainter painter(this);
    painter.setOpacity(m_opacity);
    painter.drawPixmap(0, 0, m_landscape);
    painter.setOpacity(m_opacity * m_wordsFade.currentValue().toDouble());
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_splash) {
        paintSplash(painter);
    } else {
        paintLoading(painter);
    }
}

void LoadingScreen::paintSplash(QPainter& painter) const
{
    constexpr int emblem = 112;
    const int top = height() * 2 / 5 - emblem;
    theme::buildingIcon("cottage").paint(&painter, (width() - emblem) / 2, top, emblem, emblem);
    write(painter, {0, top + emblem, width(), 0}, theme::titleFont(76), Role::Text, QStringLiteral("Steading"));
}

void LoadingScreen::paintLoading(QPainter& painter) const
{
    constexpr int barWidth = 420;
    constexpr double barRadius = 3;
    const QRect bar((width() - barWidth) / 2, height() * 2 / 5, barWidth, 6);
    const int percent = m_progress ? m_progress->percent : 0;
    write(painter, {0, bar.top() - 52, width(), 0}, theme::titleFont(24), Role::Text, stepText());
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::colour(Role::Line));
    painter.drawRoundedRect(bar, barRadius, barRadius);
    painter.setBrush(theme::colour(Role::Accent));
    painter.drawRoundedRect(QRect(bar.topLeft(), QSize(barWidth * percent / 100, bar.height())), barRadius, barRadius);
    const QStringList all = tips();
    write(painter, bar.adjusted(-60, 26, 60, 26), theme::font(14), Role::Muted, all[m_tip % all.size()]);
}

} // namespace steading::desktop
