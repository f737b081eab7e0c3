#include "game/render/inspection/draw_marker.h"

#include <utility>

namespace steading::render {

void DrawMarker::handle(const scene::DrawKey& key, const DrawCall& call)
{
    if (m_stopped)
        return;
    if (m_inspection.shading == scene::Shading::Lit) {
        call.issue();
    } else if (!key.subject.isOverlay()) {
        markShading(key.subject);
        call.issue();
    }
    if (key == m_inspection.lastDraw) {
        m_stopped = true;
        readShading();
        highlight(call);
    }
}

PixelMarks DrawMarker::take()
{
    if (!m_stopped)
        readShading();
    return std::move(m_marks);
}

void DrawMarker::markShading(const scene::DrawSubject& subject) const
{
    const std::optional<std::uint8_t> level = scene::detailMarkOf(subject);
    glEnable(GL_STENCIL_TEST);
    glStencilFunc(GL_ALWAYS, level.value_or(0), 0xFF);
    if (m_inspection.shading == scene::Shading::Overdraw)
        glStencilOp(GL_KEEP, GL_KEEP, GL_INCR);
    else
        glStencilOp(GL_KEEP, GL_KEEP, level ? GL_REPLACE : GL_KEEP);
}

void DrawMarker::readShading()
{
    if (m_inspection.shading != scene::Shading::Lit)
        m_marks.shading = readStencil();
}

/// Nothing is drawn after it, so it may leave the pass's state in disorder.
void DrawMarker::highlight(const DrawCall& call)
{
    glClear(GL_STENCIL_BUFFER_BIT);
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    glDepthMask(GL_FALSE);
    glEnable(GL_STENCIL_TEST);
    for (const Highlight mark : {Highlight::Hidden, Highlight::Seen}) {
        glStencilFunc(GL_ALWAYS, static_cast<GLint>(mark), 0xFF);
        glStencilOp(GL_KEEP, mark == Highlight::Hidden ? GL_REPLACE : GL_KEEP, GL_REPLACE);
        call.issue();
    }
    m_marks.highlight = readStencil();
}

std::vector<std::uint8_t> DrawMarker::readStencil() const
{
    std::vector<std::uint8_t> marks(static_cast<std::size_t>(m_target.width()) *
                                    static_cast<std::size_t>(m_target.height()));
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glReadPixels(0, 0, m_target.width(), m_target.height(), GL_STENCIL_INDEX, GL_UNSIGNED_BYTE, marks.data());
    glPixelStorei(GL_PACK_ALIGNMENT, 4);
    return marks;
}

} // namespace steading::render
