// One corner of a cell (game/scene/ground.h), shared by the land and the water.
layout(location = 0) in float height;
layout(location = 1) in vec4 corner; // x, z, skirt, hue
layout(location = 2) in vec4 slope;  // the normal's x and z, then the water's flow
layout(location = 3) in vec4 cover;  // forest, sand, rock

uniform vec3 origin;
