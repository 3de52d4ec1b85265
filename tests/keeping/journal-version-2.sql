CREATE TABLE games (
    finished TEXT NOT NULL, name TEXT NOT NULL, size INTEGER NOT NULL, variants TEXT NOT NULL, level TEXT, score REAL,
    seconds REAL, hints TEXT NOT NULL, mistakes INTEGER NOT NULL, daily TEXT, puzzle TEXT NOT NULL,
    daily_kind TEXT, helped INTEGER NOT NULL
);
INSERT INTO games VALUES ('2024-03-01T08:00:00+01:00', 'Friday', 4, '', 'hard', 1200.0, 754.5, 'x-wing', 2, '2024-03-01',
    '{"size":4,"box":[2,2],"givens":[1,0,3,0,0,4,0,2,2,0,4,0,0,3,0,1]}', 'medium', 0);
CREATE TABLE attempts (made TEXT NOT NULL, technique TEXT NOT NULL, mark TEXT NOT NULL);
INSERT INTO attempts VALUES ('2024-03-01T09:00:00+01:00', 'x-wing', 'wrong');
PRAGMA user_version = 2;
