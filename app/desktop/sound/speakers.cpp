#include "app/desktop/sound/speakers.h"

#include "app/desktop/settings/stored_settings.h"
#include "game/base/enum_keys.h"
#include "game/profile/zone.h"
#include "panels/dock/panel.h"

#include <QAbstractButton>
#include <QCoreApplication>
#include <QEvent>

#include <algorithm>
#include <cmath>

namespace steading::desktop {
namespace {

using sound::Sound;

constexpr std::chrono::milliseconds listenEvery(105);
constexpr std::chrono::seconds deviceCheck(2);
/// A burst of orders or notices makes only one sound.
constexpr qint64 millisecondsBetweenSignals = 400;

QString volumeSetting(std::size_t channel)
{
    return "sound/" + QString::fromStdString(enumKeys<sound::Channel>()[channel]);
}

Volumes storedVolumes()
{
    const QSettings settings = storedSettings();
    const auto percent = [&](const QString& key, int usual) {
        return std::clamp(settings.value(key, usual).toInt(), 0, 100);
    };
    Volumes volumes;
    volumes.master = percent("sound/master", volumes.master);
    for (std::size_t channel = 0; channel < volumes.channels.size(); ++channel)
        volumes.channels[channel] = percent(volumeSetting(channel), volumes.channels[channel]);
    volumes.muted = settings.value("sound/muted", false).toBool();
    return volumes;
}

AudioFeed::Levels levelsOf(const Volumes& volumes)
{
    AudioFeed::Levels levels{};
    for (std::size_t channel = 0; !volumes.muted && channel < levels.size(); ++channel) {
        const float share = static_cast<float>(volumes.master * volumes.channels[channel]) / (100 * 100);
        levels[channel] = share * std::sqrt(share); // nearer to how it is heard
    }
    return levels;
}

} // namespace

Speakers::Speakers(PanelContext& context, std::function<scene::CameraPose()> camera)
    : m_context(context), m_camera(std::move(camera)), m_volumes(storedVolumes()),
      m_audio(systemAudioOutput, deviceCheck)
{
    m_audio.setLevels(levelsOf(m_volumes));

    connect(&context, &PanelContext::received, this, [this](const protocol::Notification& message) {
        if (const auto* answer = std::get_if<protocol::OrderAnswer>(&message))
            play(answer->refusal ? Sound::Refuse : Sound::Confirm, 0.25F);
        if (const auto* answer = std::get_if<protocol::UndoAnswer>(&message))
            play(answer->refusal ? Sound::Refuse : Sound::Confirm, 0.25F);
    });
    connect(&context, &PanelContext::notify, this, [this](const QString& /*text*/, Tone tone) {
        play(tone == Tone::Bad ? Sound::Alarm : Sound::Notice, 0.14F);
    });
    QCoreApplication::instance()->installEventFilter(this);
    m_nextListen.callOnTimeout(this, &Speakers::listen);
    m_nextListen.start(listenEvery);
    m_sinceListen.start();
    m_sinceSignal.start();
}

void Speakers::setVolumes(const Volumes& volumes)
{
    m_volumes = volumes;
    QSettings settings = storedSettings();
    settings.setValue("sound/master", volumes.master);
    for (std::size_t channel = 0; channel < volumes.channels.size(); ++channel)
        settings.setValue(volumeSetting(channel), volumes.channels[channel]);
    settings.setValue("sound/muted", volumes.muted);
    m_audio.setLevels(levelsOf(volumes));
}

bool Speakers::eventFilter(QObject* watched, QEvent* event)
{
    if (sound::Mixer* mixer = m_audio.mixer(); mixer != nullptr && event->type() == QEvent::MouseButtonPress) {
        if (const auto* button = qobject_cast<QAbstractButton*>(watched); button != nullptr && button->isEnabled())
            mixer->play({.sound = Sound::Click, .gain = 0.12F});
    }
    return false;
}

void Speakers::listen()
{
    const float seconds = static_cast<float>(m_sinceListen.restart()) / 1000;
    sound::Mixer* mixer = m_audio.mixer();
    if (mixer == nullptr)
        return;
    if (const auto& frame = m_context.frame(); frame && frame->scene)
        m_listener.hear(*frame->scene, m_camera(), seconds, *mixer);
    STEADING_COUNT("microseconds of mixing", m_audio.takeMixingMicroseconds());
}

void Speakers::play(Sound signal, float gain)
{
    if (sound::Mixer* mixer = m_audio.mixer();
        mixer != nullptr && m_sinceSignal.elapsed() > millisecondsBetweenSignals) {
        m_sinceSignal.restart();
        mixer->play({.sound = signal, .gain = gain});
    }
}

} // namespace steading::desktop
