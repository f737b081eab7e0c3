// What a dock says of itself, so that the window can place it. A file two_words_dock.cpp, anywhere in panels/ or
// app/desktop, defines
//
//     Dock twoWordsDock(const DockServices& services);
//
// in this namespace. The build finds it by the file's name.
#pragma once

#include "panels/dock/panel.h"

#include <QString>

#include <cstdint>
#include <memory>
#include <string_view>

namespace steading {

class ProfilerState;
class ViewLink;

enum class Layout : std::uint8_t { Play, Profile, Test };

/// Each is a stack of tabs.
enum class DockArea : std::uint8_t { SideTop, SideBottom, BottomLeft, BottomRight };

/// Where a dock is until the user arranges otherwise.
struct DockPosition {
    /// The layout whose part of the Window menu lists it. It begins open there, unless that is Play.
    Layout home = Layout::Play;
    /// Among the docks of its home, in the menu and in a stack. They go in tens, to leave room between.
    int order = 0;
    DockArea area = DockArea::SideTop;
    DockArea areaInOtherLayouts = DockArea::SideTop;
    int width = 380; ///< When it is opened at the side of the Play layout.
};

struct Dock {
    QString id; ///< Names the dock in saved layouts, so it never changes.
    QString title;
    std::string_view icon;
    DockPosition position;
    Panel* panel = nullptr; ///< The window takes ownership.
};

/// What a dock is made with. All but the profiler's docks need only the context.
struct DockServices {
    PanelContext& context;
    ViewLink& view;
    std::shared_ptr<ProfilerState> profiler;
};

} // namespace steading
