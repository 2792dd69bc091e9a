mod big_fleets;
mod layouts;
mod markov;
