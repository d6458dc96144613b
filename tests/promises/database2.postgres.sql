CREATE TABLE public.pakka_about (
    version integer NOT NULL,
    secret text NOT NULL
);
CREATE TABLE public.pakka_identities (
    person text NOT NULL,
    identity text NOT NULL
);
CREATE TABLE public.pakka_log (
    table_id text NOT NULL,
    seq integer NOT NULL,
    ply integer NOT NULL,
    at double precision NOT NULL,
    entry text NOT NULL
);
CREATE TABLE public.pakka_notices (
    id integer NOT NULL,
    body text NOT NULL
);
CREATE SEQUENCE public.pakka_notices_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.pakka_notices_id_seq OWNED BY public.pakka_notices.id;
CREATE TABLE public.pakka_players (
    table_id text NOT NULL,
    person text NOT NULL
);
CREATE TABLE public.pakka_presence (
    table_id text NOT NULL,
    person text NOT NULL,
    process text NOT NULL,
    until double precision NOT NULL
);
CREATE TABLE public.pakka_tables (
    id text NOT NULL,
    code text NOT NULL,
    share text NOT NULL,
    summary text NOT NULL,
    ply integer NOT NULL,
    turn integer,
    opened double precision NOT NULL,
    updated double precision NOT NULL,
    due double precision
);
ALTER TABLE ONLY public.pakka_notices ALTER COLUMN id SET DEFAULT nextval('public.pakka_notices_id_seq'::regclass);
INSERT INTO public.pakka_about VALUES
	(2, 'db1093da827ae01a73394384d244349096119ce202ea61dd2181a865df53cdb4');
INSERT INTO public.pakka_identities VALUES
	('1934665cd31a967d874e791b60d1bc0662761c9da1746417efff028815bc1594', '1934665cd31a967d874e791b60d1bc0662761c9da1746417efff028815bc1594'),
	('7d3960219d8c823d52f592a57bfa4df46b8b836204298ec6be48bf3cffb13ad6', '1934665cd31a967d874e791b60d1bc0662761c9da1746417efff028815bc1594');
INSERT INTO public.pakka_log VALUES
	('658aeaa204b51e097225d5f3ed9edfe5', 0, 0, 1798314930.8265796, '{"type":"opened","game":"rassi","rules":{"players":3,"jokers":2,"duck":false,"limit":10},"pace":"instant","code":"MDKRMEVD","share":"fc5d21804304c8490173a3d6f227bb06"}'),
	('658aeaa204b51e097225d5f3ed9edfe5', 1, 0, 1798314930.8265796, '{"type":"timing_set","pace":"instant","clock":null}'),
	('658aeaa204b51e097225d5f3ed9edfe5', 2, 0, 1798314930.8265796, '{"type":"arrived","member":0,"person":"1934665cd31a967d874e791b60d1bc0662761c9da1746417efff028815bc1594","name":"Aino"}'),
	('658aeaa204b51e097225d5f3ed9edfe5', 3, 0, 1798314930.8265796, '{"type":"arrived","member":1,"person":"16be227bc7fcd5a3d8f8b14a5475f34dd2828a5d822a2438c802c199444ce5ee","name":"Eero"}'),
	('658aeaa204b51e097225d5f3ed9edfe5', 4, 0, 1798314930.8265796, '{"type":"seated","seats":[{"member":0,"bot":null,"wins":0},{"member":1,"bot":null,"wins":0},{"member":null,"bot":"normal","wins":0}]}'),
	('658aeaa204b51e097225d5f3ed9edfe5', 5, 0, 1798314930.8265796, '{"type":"host_set","member":0}'),
	('658aeaa204b51e097225d5f3ed9edfe5', 6, 0, 1798314930.8265796, '{"type":"started","dealer":2,"rounds":[["QS 7C 10S 5S 3S AD 4H 3H 6D 2S 3D 8H 8D KD 6S 2D 6H 5D KS KH 2H 8S 4D 2C AH 9D JS AS 9C 4S 3C 7H QD 10H QH QC 6C 5H 8C JC JH AC X1 KC 9H JD 9S 7D 10D 7S 4C X2 10C 5C",""]]}'),
	('658aeaa204b51e097225d5f3ed9edfe5', 7, 0, 1798314930.8265796, '{"type":"paused","by":null,"for_everyone":true}'),
	('658aeaa204b51e097225d5f3ed9edfe5', 8, 0, 1798314930.8504705, '{"type":"arrived","member":2,"person":"638ad7b21167d56d1800b11246dd8545d37324bc7e45ffff5e80f60a52a6b86b","name":""}'),
	('658aeaa204b51e097225d5f3ed9edfe5', 9, 0, 1798314930.8504705, '{"type":"claimed","member":2,"seat":1}'),
	('658aeaa204b51e097225d5f3ed9edfe5', 10, 0, 1798314930.867076, '{"type":"arrived","member":2,"person":"638ad7b21167d56d1800b11246dd8545d37324bc7e45ffff5e80f60a52a6b86b","name":"Eero"}'),
	('658aeaa204b51e097225d5f3ed9edfe5', 11, 0, 1798314930.867076, '{"type":"seated","seats":[{"member":0,"bot":null,"wins":0},{"member":2,"bot":null,"wins":0},{"member":null,"bot":"normal","wins":0}]}'),
	('658aeaa204b51e097225d5f3ed9edfe5', 12, 0, 1798314930.867076, '{"type":"displaced","member":1,"seat":1}'),
	('658aeaa204b51e097225d5f3ed9edfe5', 13, 0, 1798314930.867076, '{"type":"announced","news":"seat_given","name":"Eero"}'),
	('658aeaa204b51e097225d5f3ed9edfe5', 14, 0, 1798314930.8752575, '{"type":"resumed"}'),
	('658aeaa204b51e097225d5f3ed9edfe5', 15, 0, 1798314930.8805838, '{"type":"paused","by":"Aino","for_everyone":false}'),
	('9a542ee256d9c50d80b7aca761a50e9e', 0, 0, 1798314930.8861198, '{"type":"opened","game":"ristiklappi","rules":{"deal":6,"refill":5,"forfeit":false,"target":1},"pace":"instant","code":"CEFSKRTJ","share":"34431290ec1edbb1d1f182c07425c1e8"}'),
	('9a542ee256d9c50d80b7aca761a50e9e', 1, 0, 1798314930.8861198, '{"type":"arrived","member":0,"person":"7d3960219d8c823d52f592a57bfa4df46b8b836204298ec6be48bf3cffb13ad6","name":"Aino"}'),
	('9a542ee256d9c50d80b7aca761a50e9e', 2, 0, 1798314930.8861198, '{"type":"seated","seats":[{"member":0,"bot":null,"wins":0},{"member":null,"bot":null,"wins":0},{"member":null,"bot":null,"wins":0},{"member":null,"bot":null,"wins":0}]}'),
	('9a542ee256d9c50d80b7aca761a50e9e', 3, 0, 1798314930.8861198, '{"type":"host_set","member":0}'),
	('9a542ee256d9c50d80b7aca761a50e9e', 4, 0, 1798314930.8943787, '{"type":"seated","seats":[{"member":0,"bot":null,"wins":0},{"member":null,"bot":"normal","wins":0},{"member":null,"bot":"normal","wins":0},{"member":null,"bot":"normal","wins":0}]}'),
	('9a542ee256d9c50d80b7aca761a50e9e', 5, 0, 1798314930.8943787, '{"type":"started","dealer":2,"rounds":[["AS JH 10C 4H AH QD 6D 9S 6H 5C 5S JC 4D 5D KC 6S AC AD 4C 9C 7D 8H 9D KS 2H QS 2D 3S QC 2C 3H 10H KH 7H 5H 7S JD 10S QH JS 8C 10D 9H KD 2S 3D 7C 6C 8D 4S 8S 3C",""]]}'),
	('9a542ee256d9c50d80b7aca761a50e9e', 6, 1, 1798314930.909249, '{"type":"moved","seat":3,"move":"AS","deck":null,"by_bot":true}'),
	('9a542ee256d9c50d80b7aca761a50e9e', 7, 1, 1798314930.9246614, '{"type":"assisted"}'),
	('a060cda71f7f82d84c305865fe4ffd53', 0, 0, 1798314930.4114642, '{"type":"opened","game":"rassi","rules":{"players":3,"jokers":2,"duck":false,"limit":10},"pace":"instant","code":"MDKRMEVD","share":"af83e440e5c96008d7b32b22de3984ad"}'),
	('a060cda71f7f82d84c305865fe4ffd53', 1, 0, 1798314930.4114642, '{"type":"arrived","member":0,"person":"1934665cd31a967d874e791b60d1bc0662761c9da1746417efff028815bc1594","name":"Aino"}'),
	('a060cda71f7f82d84c305865fe4ffd53', 2, 0, 1798314930.4114642, '{"type":"seated","seats":[{"member":0,"bot":null,"wins":0},{"member":null,"bot":null,"wins":0},{"member":null,"bot":null,"wins":0}]}'),
	('a060cda71f7f82d84c305865fe4ffd53', 3, 0, 1798314930.4114642, '{"type":"host_set","member":0}'),
	('a060cda71f7f82d84c305865fe4ffd53', 4, 0, 1798314930.4236062, '{"type":"arrived","member":1,"person":"16be227bc7fcd5a3d8f8b14a5475f34dd2828a5d822a2438c802c199444ce5ee","name":"Eero"}'),
	('a060cda71f7f82d84c305865fe4ffd53', 5, 0, 1798314930.4236062, '{"type":"seated","seats":[{"member":0,"bot":null,"wins":0},{"member":1,"bot":null,"wins":0},{"member":null,"bot":null,"wins":0}]}'),
	('a060cda71f7f82d84c305865fe4ffd53', 6, 0, 1798314930.4367082, '{"type":"arrived","member":2,"person":"7860a27ceef84d4edc1f63e2abfc4bd137e9747ddede310cfbea0a64148adc7f","name":"Väinö 🃏"}'),
	('a060cda71f7f82d84c305865fe4ffd53', 7, 0, 1798314930.4367082, '{"type":"seated","seats":[{"member":0,"bot":null,"wins":0},{"member":1,"bot":null,"wins":0},{"member":2,"bot":null,"wins":0}]}'),
	('a060cda71f7f82d84c305865fe4ffd53', 8, 0, 1798314930.4439611, '{"type":"seated","seats":[{"member":0,"bot":null,"wins":0},{"member":1,"bot":null,"wins":0},{"member":2,"bot":null,"wins":0}]}'),
	('a060cda71f7f82d84c305865fe4ffd53', 9, 0, 1798314930.4439611, '{"type":"started","dealer":0,"rounds":[["AH 6S 10H 7S X1 AD 3C X2 4C 5C KS JC 4S JH 5D 5H 4D 2D 8C KD 7H 2S 10D KH 8S 8D AS 9C QC 9H 5S 6D QS 6H JD 10S 9S 3H 7D 3S QD KC 7C 3D 8H 6C 4H QH AC 10C 2C 2H 9D JS",""]]}'),
	('a060cda71f7f82d84c305865fe4ffd53', 10, 0, 1798314930.7728176, '{"type":"arrived","member":3,"person":"638ad7b21167d56d1800b11246dd8545d37324bc7e45ffff5e80f60a52a6b86b","name":""}'),
	('a060cda71f7f82d84c305865fe4ffd53', 11, 0, 1798314930.7728176, '{"type":"claimed","member":3,"seat":1}'),
	('a060cda71f7f82d84c305865fe4ffd53', 12, 0, 1798314930.7807028, '{"type":"refused","member":3}'),
	('a060cda71f7f82d84c305865fe4ffd53', 13, 0, 1798314930.79089, '{"type":"claimed","member":3,"seat":1}'),
	('a060cda71f7f82d84c305865fe4ffd53', 14, 0, 1798314930.7962003, '{"type":"arrived","member":3,"person":"638ad7b21167d56d1800b11246dd8545d37324bc7e45ffff5e80f60a52a6b86b","name":"Eero"}'),
	('a060cda71f7f82d84c305865fe4ffd53', 15, 0, 1798314930.7962003, '{"type":"seated","seats":[{"member":0,"bot":null,"wins":0},{"member":3,"bot":null,"wins":0},{"member":2,"bot":null,"wins":0}]}'),
	('a060cda71f7f82d84c305865fe4ffd53', 16, 0, 1798314930.7962003, '{"type":"displaced","member":1,"seat":1}'),
	('a060cda71f7f82d84c305865fe4ffd53', 17, 0, 1798314930.7962003, '{"type":"announced","news":"seat_given","name":"Eero"}'),
	('a060cda71f7f82d84c305865fe4ffd53', 18, 0, 1798314930.80265, '{"type":"seated","seats":[{"member":0,"bot":null,"wins":0},{"member":1,"bot":null,"wins":0},{"member":2,"bot":null,"wins":0}]}'),
	('a060cda71f7f82d84c305865fe4ffd53', 19, 0, 1798314930.80265, '{"type":"returned","member":1}'),
	('a060cda71f7f82d84c305865fe4ffd53', 20, 0, 1798314930.80265, '{"type":"announced","news":"seat_back","name":"Eero"}'),
	('a060cda71f7f82d84c305865fe4ffd53', 21, 0, 1798314930.80265, '{"type":"departed","member":3,"removed":false}'),
	('a060cda71f7f82d84c305865fe4ffd53', 22, 0, 1798314930.8081777, '{"type":"said","member":2,"text":"Hei hei","reaction":null}'),
	('a060cda71f7f82d84c305865fe4ffd53', 23, 0, 1798314930.8142514, '{"type":"seated","seats":[{"member":0,"bot":null,"wins":0},{"member":1,"bot":null,"wins":0},{"member":null,"bot":"normal","wins":0}]}'),
	('a060cda71f7f82d84c305865fe4ffd53', 24, 0, 1798314930.8142514, '{"type":"announced","news":"left","name":"Väinö 🃏"}'),
	('a060cda71f7f82d84c305865fe4ffd53', 25, 0, 1798314930.8142514, '{"type":"departed","member":2,"removed":false}'),
	('a060cda71f7f82d84c305865fe4ffd53', 26, 0, 1798314930.8203914, '{"type":"ended"}'),
	('a060cda71f7f82d84c305865fe4ffd53', 27, 0, 1798314930.825972, '{"type":"rematched","table":"658aeaa204b51e097225d5f3ed9edfe5"}');
INSERT INTO public.pakka_players VALUES
	('658aeaa204b51e097225d5f3ed9edfe5', '16be227bc7fcd5a3d8f8b14a5475f34dd2828a5d822a2438c802c199444ce5ee'),
	('a060cda71f7f82d84c305865fe4ffd53', '16be227bc7fcd5a3d8f8b14a5475f34dd2828a5d822a2438c802c199444ce5ee'),
	('658aeaa204b51e097225d5f3ed9edfe5', '1934665cd31a967d874e791b60d1bc0662761c9da1746417efff028815bc1594'),
	('a060cda71f7f82d84c305865fe4ffd53', '1934665cd31a967d874e791b60d1bc0662761c9da1746417efff028815bc1594'),
	('658aeaa204b51e097225d5f3ed9edfe5', '638ad7b21167d56d1800b11246dd8545d37324bc7e45ffff5e80f60a52a6b86b'),
	('a060cda71f7f82d84c305865fe4ffd53', '638ad7b21167d56d1800b11246dd8545d37324bc7e45ffff5e80f60a52a6b86b'),
	('a060cda71f7f82d84c305865fe4ffd53', '7860a27ceef84d4edc1f63e2abfc4bd137e9747ddede310cfbea0a64148adc7f'),
	('9a542ee256d9c50d80b7aca761a50e9e', '7d3960219d8c823d52f592a57bfa4df46b8b836204298ec6be48bf3cffb13ad6');
INSERT INTO public.pakka_tables VALUES
	('a060cda71f7f82d84c305865fe4ffd53', 'MDKRMEVD', 'af83e440e5c96008d7b32b22de3984ad', '{"game":"rassi","rules":{"players":3,"jokers":2,"duck":false,"limit":10},"status":"over","seats":[{"person":"1934665cd31a967d874e791b60d1bc0662761c9da1746417efff028815bc1594","name":"Aino","bot":null},{"person":"16be227bc7fcd5a3d8f8b14a5475f34dd2828a5d822a2438c802c199444ce5ee","name":"Eero","bot":null},{"person":null,"name":null,"bot":"normal"}],"round":1,"scores":[0,0,0],"winners":[],"assisted":false,"results":[],"former":{"638ad7b21167d56d1800b11246dd8545d37324bc7e45ffff5e80f60a52a6b86b":{"seat":1,"may_return":false},"7860a27ceef84d4edc1f63e2abfc4bd137e9747ddede310cfbea0a64148adc7f":{"seat":2,"may_return":false}}}', 0, NULL, 1798314930.4114642, 1798314930.825972, NULL),
	('658aeaa204b51e097225d5f3ed9edfe5', 'MDKRMEVD', 'fc5d21804304c8490173a3d6f227bb06', '{"game":"rassi","rules":{"players":3,"jokers":2,"duck":false,"limit":10},"status":"playing","seats":[{"person":"1934665cd31a967d874e791b60d1bc0662761c9da1746417efff028815bc1594","name":"Aino","bot":null},{"person":"638ad7b21167d56d1800b11246dd8545d37324bc7e45ffff5e80f60a52a6b86b","name":"Eero","bot":null},{"person":null,"name":null,"bot":"normal"}],"round":1,"scores":[0,0,0],"winners":[],"assisted":false,"results":[],"former":{"16be227bc7fcd5a3d8f8b14a5475f34dd2828a5d822a2438c802c199444ce5ee":{"seat":1,"may_return":true}}}', 0, 0, 1798314930.8265796, 1798314930.8805838, NULL),
	('9a542ee256d9c50d80b7aca761a50e9e', 'CEFSKRTJ', '34431290ec1edbb1d1f182c07425c1e8', '{"game":"ristiklappi","rules":{"deal":6,"refill":5,"forfeit":false,"target":1},"status":"playing","seats":[{"person":"7d3960219d8c823d52f592a57bfa4df46b8b836204298ec6be48bf3cffb13ad6","name":"Aino","bot":null},{"person":null,"name":null,"bot":"normal"},{"person":null,"name":null,"bot":"normal"},{"person":null,"name":null,"bot":"normal"}],"round":1,"scores":[0,0,0,0],"winners":[],"assisted":true,"results":[],"former":{}}', 1, 0, 1798314930.8861198, 1798314930.9246614, NULL);
SELECT pg_catalog.setval('public.pakka_notices_id_seq', 1, false);
ALTER TABLE ONLY public.pakka_identities
    ADD CONSTRAINT pakka_identities_pkey PRIMARY KEY (person);
ALTER TABLE ONLY public.pakka_log
    ADD CONSTRAINT pakka_log_pkey PRIMARY KEY (table_id, seq);
ALTER TABLE ONLY public.pakka_notices
    ADD CONSTRAINT pakka_notices_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.pakka_players
    ADD CONSTRAINT pakka_players_pkey PRIMARY KEY (table_id, person);
ALTER TABLE ONLY public.pakka_presence
    ADD CONSTRAINT pakka_presence_pkey PRIMARY KEY (table_id, person, process);
ALTER TABLE ONLY public.pakka_tables
    ADD CONSTRAINT pakka_tables_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.pakka_tables
    ADD CONSTRAINT pakka_tables_share_key UNIQUE (share);
CREATE INDEX ix_pakka_identities_identity ON public.pakka_identities USING btree (identity);
CREATE INDEX ix_pakka_players_person ON public.pakka_players USING btree (person);
CREATE INDEX ix_pakka_tables_code ON public.pakka_tables USING btree (code);
CREATE INDEX pakka_tables_due ON public.pakka_tables USING btree (due) WHERE (due IS NOT NULL);
ALTER TABLE ONLY public.pakka_log
    ADD CONSTRAINT pakka_log_table_id_fkey FOREIGN KEY (table_id) REFERENCES public.pakka_tables(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.pakka_players
    ADD CONSTRAINT pakka_players_table_id_fkey FOREIGN KEY (table_id) REFERENCES public.pakka_tables(id) ON DELETE CASCADE;
