// What covers the whole window between screens: the splash, and the loading screen with its progress. It fades in and
// out, and paints itself, since fading a tree of widgets would cost a picture of the window for every frame.
#pragma once

#include "game/protocol/files.h"

#include <QVariantAnimation>
#include <QWidget>

#include <chrono>
#include <functional>
#include <optional>

namespace steading::desktop {

class LoadingScreen : public QWidget {
    Q_OBJECT

public:
    /// It begins opaque, as the loading screen, and keeps to the size of the window.
    explicit LoadingScreen(QWidget& window);

    void showSplash();
    /// Fades from the splash.
    void showLoading();
    void setProgress(protocol::StartProgress progress);

    /// Fades in as the loading screen, and calls `whenOpaque` once nothing shows through.
    void fadeIn(std::function<void()> whenOpaque);
    /// Fades out. What is behind it can be used at once.
    void fadeOut();
    void endFade();

signals:
    /// By any key or click.
    void skipped();

private:
    bool eventFilter(QObject* watched, QEvent* event) override;
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void paintSplash(QPainter& painter) const;
    void paintLoading(QPainter& painter) const;
    void fadeTo(double opacity, std::chrono::milliseconds time, std::function<void()> then);
    void fadeWordsIn();
    [[nodiscard]] QString stepText() const;

    QVariantAnimation m_fade;
    QVariantAnimation m_wordsFade;
    std::function<void()> m_afterFade;
    double m_opacity = 1;
    bool m_splash = false;
    std::optional<protocol::StartProgress> m_progress;
    int m_tip = 0;
    QPixmap m_landscape;
};

} // namespace steading::desktop
