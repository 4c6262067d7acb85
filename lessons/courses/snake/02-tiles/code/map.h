@@ replace map-format
// aula8: map legend=" #~@" solid=#~ tiles=tuft,bricks,waves,apple
@@ end
