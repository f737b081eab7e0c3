#include "game/sound/composer.h"

#include <algorithm>

namespace steading::sound {
namespace {

/// From the darkest to the brightest: Phrygian, Aeolian, Dorian, Mixolydian and Ionian.
constexpr std::array<std::array<int, 7>, 5> modes{{{0, 1, 3, 5, 7, 8, 10},
                                                   {0, 2, 3, 5, 7, 8, 10},
                                                   {0, 2, 3, 5, 7, 9, 10},
                                                   {0, 2, 4, 5, 7, 9, 10},
                                                   {0, 2, 4, 5, 7, 9, 11}}};

struct SeasonStyle {
    int tonic;
    int mode; ///< in a town that is getting by
    float beat;
};
constexpr std::array<SeasonStyle, 4> seasonStyles{{{67, 3, 0.62F}, {62, 3, 0.7F}, {64, 2, 0.8F}, {62, 1, 0.98F}}};

} // namespace

Note Composer::next(const Mood& mood)
{
    if (m_played == m_written)
        compose(mood);
    return m_piece[m_played++];
}

void Composer::compose(const Mood& mood)
{
    const SeasonStyle& style = seasonStyles[static_cast<std::size_t>(mood.year * 4) % seasonStyles.size()];
    const int cheer = mood.spirits < 0.35F ? -1 : (mood.spirits > 0.7F ? 1 : 0);
    const int mode = mood.spirits < 0.15F ? 0 : style.mode + cheer;
    m_scale = modes[static_cast<std::size_t>(mode)];
    m_tonic = style.tonic;
    m_beat = style.beat * (1.15F - 0.25F * mood.spirits);

    float time = m_written == 0 ? 2 : m_random.between(30, 70);
    m_written = 0;
    m_played = 0;
    m_lastTime = 0;

    // Four phrases: a question, its answer, a higher one, and the answer again.
    const Phrase question = inventPhrase(2 * m_random.below(3), m_random.below(2) == 0 ? 4 : 1);
    Phrase answer = inventPhrase(question[0], 0);
    std::copy_n(question.begin(), beatsInPhrase / 2, answer.begin());
    const Phrase contrast = inventPhrase(7, 4);
    addPhrase(question, Sound::HighString, time);
    addPhrase(answer, Sound::HighString, time);
    addPhrase(contrast, Sound::Flute, time);
    addPhrase(answer, Sound::Flute, time);
    for (const int step : {-7, -3, 0}) {
        add(Sound::LowString, step, time, 5, 0.5F);
        time += 0.09F;
    }
}

Composer::Phrase Composer::inventPhrase(int firstStep, int lastStep)
{
    // Which beats of a bar have a note, as bits.
    constexpr std::array rhythms{0b101U, 0b111U, 0b101U, 0b011U, 0b001U};
    constexpr int lastBeat = beatsInPhrase - beatsInBar;
    Phrase phrase{};
    phrase.fill(rest);
    int step = firstStep;
    unsigned rhythm = 0;
    for (int beat = 0; beat < lastBeat; ++beat) {
        if (beat % beatsInBar == 0)
            rhythm = rhythms[static_cast<std::size_t>(m_random.below(rhythms.size()))];
        if ((rhythm >> static_cast<unsigned>(beat % beatsInBar) & 1U) == 0)
            continue;
        phrase[static_cast<std::size_t>(beat)] = step;
        // It moves mostly by single steps. The later the beat, the likelier a step towards the last note.
        const bool homing = m_random.below(lastBeat) < beat && std::abs(step - lastStep) > 1;
        const int direction = homing ? (step < lastStep ? 1 : -1) : 2 * m_random.below(2) - 1;
        step = std::clamp(step + direction * (m_random.below(4) == 0 ? 2 : 1), -2, 8);
    }
    phrase[lastBeat] = lastStep;
    return phrase;
}

void Composer::addPhrase(const Phrase& phrase, Sound voice, float& time)
{
    int root = 0;
    for (std::size_t beat = 0; beat < phrase.size(); ++beat, time += m_beat) {
        // An open fifth under each bar, on a root that has the melody's note in its chord.
        constexpr std::array roots{0, 4, 0, 3, 0, 3, 4};
        if (beat % beatsInBar == 0) {
            root = roots[static_cast<std::size_t>(phrase[beat] + 7) % roots.size()];
            add(Sound::LowString, root - 14, time, 4 * m_beat, 0.55F);
        } else if (beat % beatsInBar == 1 && m_scale[static_cast<std::size_t>(root + 4) % 7] ==
                                                 (m_scale[static_cast<std::size_t>(root)] + 7) % 12) {
            add(Sound::LowString, root - 10, time, 3 * m_beat, 0.32F);
        }
        if (phrase[beat] == rest)
            continue;
        const auto from = phrase.begin() + static_cast<std::ptrdiff_t>(beat);
        const auto beats =
            static_cast<float>(std::find_if(from + 1, phrase.end(), [](int step) { return step != rest; }) - from);
        const bool blown = voice == Sound::Flute;
        add(voice, phrase[beat], time + m_random.between(0, 0.025F), blown ? beats * m_beat * 0.9F : 3,
            m_random.between(0.85F, 1) * (blown ? 0.3F : 0.55F));
    }
    time += m_beat; // a breath
}

void Composer::add(Sound instrument, int step, float time, float length, float strength)
{
    constexpr int octavesBelow = 3;
    const int raised = step + 7 * octavesBelow;
    const int pitch = m_tonic + 12 * (raised / 7 - octavesBelow) + m_scale[static_cast<std::size_t>(raised % 7)];
    m_piece.at(m_written++) = {instrument, pitch, time - m_lastTime, length, strength};
    m_lastTime = time;
}

} // namespace steading::sound
