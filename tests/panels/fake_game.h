// Stands where the game would, behind a PanelContext: it keeps what is asked of it, and replies when a test says so.
#pragma once

#include "panels/dock/dock.h"
#include "panels/profiler/view_link.h"

#include <algorithm>

namespace steading {

struct FakeGame {
    struct Sent {
        protocol::Request request;
        protocol::RequestId id;
    };

    /// There must have been one.
    template <class Request>
    [[nodiscard]] const Request& last() const
    {
        return std::get<Request>(lastSent<Request>().request);
    }

    template <class Request>
    [[nodiscard]] protocol::RequestId lastId() const
    {
        return lastSent<Request>().id;
    }

    [[nodiscard]] std::unique_ptr<Panel> make(Dock (*dock)(const DockServices&))
    {
        return std::unique_ptr<Panel>(dock({context, view, nullptr}).panel);
    }

    std::vector<Sent> sent;
    PanelContext context{
        [this](protocol::Request request, protocol::RequestId id) { sent.push_back({std::move(request), id}); }};
    ViewLink view;

private:
    template <class Request>
    [[nodiscard]] const Sent& lastSent() const
    {
        const auto found = std::find_if(sent.rbegin(), sent.rend(),
                                        [](const Sent& one) { return std::holds_alternative<Request>(one.request); });
        return sent.at(static_cast<std::size_t>(sent.rend() - found - 1));
    }
};

} // namespace steading
