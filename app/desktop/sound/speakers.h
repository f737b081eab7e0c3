// Plays the game's sound through the default audio device, from a thread of its own, so that a slow frame causes no
// gap. With no device the game is silent; one that appears, or takes another's place, is picked up.
#pragma once

#include "app/desktop/sound/audio_thread.h"
#include "game/sound/listener.h"

#include <QElapsedTimer>
#include <QTimer>

#include <functional>
#include <memory>

namespace steading {
class PanelContext;
}

namespace steading::desktop {

/// Percentages.
struct Volumes {
    int master = 80;
    std::array<int, enumSize<sound::Channel>> channels{70, 100, 100};
    bool muted = false;
};

class Speakers : public QObject {
    Q_OBJECT

public:
    /// It listens to the context's scene from wherever `camera` says, and answers its orders and notices.
    Speakers(PanelContext& context, std::function<scene::CameraPose()> camera);

    [[nodiscard]] const Volumes& volumes() const { return m_volumes; }
    /// They are remembered between starts.
    void setVolumes(const Volumes& volumes);

private:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void listen();
    void play(sound::Sound signal, float gain);

    PanelContext& m_context;
    std::function<scene::CameraPose()> m_camera;
    Volumes m_volumes;
    AudioThread m_audio;
    sound::Listener m_listener;
    QTimer m_nextListen;
    QElapsedTimer m_sinceListen;
    QElapsedTimer m_sinceSignal;
};

} // namespace steading::desktop
