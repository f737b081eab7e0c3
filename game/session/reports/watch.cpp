// Makes the present values of the watch list.
#include "game/history/history.h"
#include "game/protocol/testing/watching.h"
#include "game/session/testing/probe.h"

namespace steading::protocol {

ReportMaker<WatchReport> WatchReport::maker(const Parameters& parameters)
{
    using session::Probe;
    return {.make = [parameters, probes = std::vector<Result<Probe>>()](const history::History& history) mutable {
        const World& world = history.world();
        WatchReport report{history.now()};
        for (const std::string& path : parameters.paths) {
            if (probes.size() == report.values.size())
                probes.push_back(Probe::parse(path, world));
            const Result<Probe>& probe = probes[report.values.size()];
            report.values.push_back(probe ? WatchedValue{path, probe->text(world), probe->isNumber()}
                                          : WatchedValue{.path = path, .error = probe.error()});
        }
        return std::make_shared<const WatchReport>(std::move(report));
    }};
}

} // namespace steading::protocol
