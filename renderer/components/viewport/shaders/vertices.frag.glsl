// Samples the relief at each vertex of the ground's mesh.
uniform sampler2D uRelief;
uniform vec2 uVertices;

void main() { gl_FragColor = texture2D(uRelief, floor(gl_FragCoord.xy) / (uVertices - 1.0)); }
