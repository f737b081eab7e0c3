#include "app/desktop/sound/sound_dialog.h"

#include "app/desktop/sound/speakers.h"
#include "panels/theme/controls.h"

#include <QCheckBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QSlider>

#include <array>

namespace steading::desktop {
namespace {

void addSlider(QGridLayout& grid, Speakers& speakers, const QString& name, const std::function<int&(Volumes&)>& levelOf)
{
    Volumes now = speakers.volumes();
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setRange(0, 100);
    slider->setValue(levelOf(now));
    slider->setAccessibleName(name);
    const QString percent = Speakers::tr("%1%");
    QLabel* figure = makeLabel(percent.arg(slider->value()), theme::Role::Muted);
    figure->setFont(theme::numberFont());
    figure->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    figure->setMinimumWidth(figure->fontMetrics().horizontalAdvance(percent.arg(100)));
    QObject::connect(slider, &QSlider::valueChanged, &speakers, [=, &speakers](int value) {
        Volumes volumes = speakers.volumes();
        levelOf(volumes) = value;
        speakers.setVolumes(volumes);
        figure->setText(percent.arg(value));
    });
    const int row = grid.rowCount();
    grid.addWidget(makeLabel(name), row, 0);
    grid.addWidget(slider, row, 1);
    grid.addWidget(figure, row, 2);
}

} // namespace

void showSoundDialog(QWidget& parent, Speakers& speakers)
{
    auto* dialog = new QDialog(&parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Speakers::tr("Sound"));
    dialog->setMinimumWidth(400);
    auto* grid = new QGridLayout(dialog);
    grid->setContentsMargins(16, 16, 16, 12);
    grid->setSpacing(12);
    addSlider(*grid, speakers, Speakers::tr("Master"), [](Volumes& volumes) -> int& { return volumes.master; });
    const std::array names{Speakers::tr("Music"), Speakers::tr("Ambience"), Speakers::tr("Effects")};
    for (std::size_t channel = 0; channel < names.size(); ++channel)
        addSlider(*grid, speakers, names[channel],
                  [channel](Volumes& volumes) -> int& { return volumes.channels[channel]; });

    auto* mute = new QCheckBox(Speakers::tr("Mute"));
    mute->setChecked(speakers.volumes().muted);
    QObject::connect(mute, &QCheckBox::toggled, &speakers, [&speakers](bool on) {
        Volumes volumes = speakers.volumes();
        volumes.muted = on;
        speakers.setVolumes(volumes);
    });
    grid->addWidget(mute, grid->rowCount(), 1);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    grid->addWidget(buttons, grid->rowCount(), 0, 1, 3);
    dialog->open();
}

} // namespace steading::desktop
