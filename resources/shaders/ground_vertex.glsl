// One corner of a cell (game/scene/ground.h), shared by the land and the water.
layout(location = 0) in float height;
layout(location = 1) in vec4 corner; // x, z, skirt, hue
layout(location = 2) in vec4 slope;  // the normal's x and z, then the water's flow
layout(location = 3) in vec4 cover;  // forest, sand, rock, heather
// All zero in a chunk that has only fresh water at the level of the sea.
layout(location = 4) in float waterLevel;
layout(location = 5) in vec4 stirring; // near a fall, foam, sea

uniform vec3 origin;
