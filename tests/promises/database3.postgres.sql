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
CREATE TABLE public.pakka_signed_out (
    person text NOT NULL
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
INSERT INTO public.pakka_about VALUES (3, 'e8533360165321f51c23f8dfece375f9460ac3910cbcc7094964b281531cc232');
INSERT INTO public.pakka_identities VALUES ('afd32a2e30a65ed406d4dd0ee23c5ed4f8647aa9b0a5f177acc80f269ee7d441', 'eb7654f4739255e454a7b22145442fa7605d103f6b0dda5132a2da31c6344b6d');
INSERT INTO public.pakka_identities VALUES ('eb7654f4739255e454a7b22145442fa7605d103f6b0dda5132a2da31c6344b6d', 'eb7654f4739255e454a7b22145442fa7605d103f6b0dda5132a2da31c6344b6d');
INSERT INTO public.pakka_log VALUES ('194826282ecb9e5bbefac6605d7efa46', 0, 0, 1798695681.3975024, '{"type":"opened","game":"ristiklappi","rules":{"deal":6,"refill":5,"forfeit":false,"target":1,"queens":true,"blind":true,"graded":false},"pace":"instant","code":"KRFELCTF","share":"5b84c861352f695353eb6febb7a33d32"}');
INSERT INTO public.pakka_log VALUES ('194826282ecb9e5bbefac6605d7efa46', 1, 0, 1798695681.3975024, '{"type":"arrived","member":0,"person":"eb7654f4739255e454a7b22145442fa7605d103f6b0dda5132a2da31c6344b6d","name":"Aino"}');
INSERT INTO public.pakka_log VALUES ('194826282ecb9e5bbefac6605d7efa46', 2, 0, 1798695681.3975024, '{"type":"seated","seats":[{"member":0,"bot":null,"wins":0},{"member":null,"bot":null,"wins":0},{"member":null,"bot":null,"wins":0},{"member":null,"bot":null,"wins":0}]}');
INSERT INTO public.pakka_log VALUES ('194826282ecb9e5bbefac6605d7efa46', 3, 0, 1798695681.3975024, '{"type":"host_set","member":0}');
INSERT INTO public.pakka_log VALUES ('194826282ecb9e5bbefac6605d7efa46', 4, 0, 1798695681.4121113, '{"type":"seated","seats":[{"member":0,"bot":null,"wins":0},{"member":null,"bot":"normal","wins":0},{"member":null,"bot":"normal","wins":0},{"member":null,"bot":"normal","wins":0}]}');
INSERT INTO public.pakka_log VALUES ('194826282ecb9e5bbefac6605d7efa46', 5, 0, 1798695681.4121113, '{"type":"started","dealer":2,"rounds":[["10S 7H QC 7D JH 4C JS 7C 10H KH 9H 9C 5C 2H QS AH AC 3D 8C KS 10D 6H 8H 9S 10C JD AD 8D JC 9D KC 7S KD 4S 6S 3C 3H 6C AS 4H 4D 8S 5H 2D 2S 5S 3S QD 5D 2C 6D QH",""]]}');
INSERT INTO public.pakka_log VALUES ('194826282ecb9e5bbefac6605d7efa46', 6, 1, 1798695681.4256296, '{"type":"moved","seat":3,"move":"10H","deck":null,"by_bot":true}');
INSERT INTO public.pakka_log VALUES ('194826282ecb9e5bbefac6605d7efa46', 7, 1, 1798695681.6002333, '{"type":"assisted"}');
INSERT INTO public.pakka_log VALUES ('4fa3c6cf6d98eb7c03b5003f05404184', 0, 0, 1798695648.847074, '{"type":"opened","game":"rassi","rules":{"players":3,"jokers":2,"duck":false,"limit":10,"cards":6,"swaps":true,"low_ace":true,"comeback":false},"pace":"instant","code":"EURURHSR","share":"abe7337bb1be0f6958141edcdb05812f"}');
INSERT INTO public.pakka_log VALUES ('4fa3c6cf6d98eb7c03b5003f05404184', 1, 0, 1798695648.847074, '{"type":"arrived","member":0,"person":"eb7654f4739255e454a7b22145442fa7605d103f6b0dda5132a2da31c6344b6d","name":"Aino"}');
INSERT INTO public.pakka_log VALUES ('4fa3c6cf6d98eb7c03b5003f05404184', 2, 0, 1798695648.847074, '{"type":"seated","seats":[{"member":0,"bot":null,"wins":0},{"member":null,"bot":null,"wins":0},{"member":null,"bot":null,"wins":0}]}');
INSERT INTO public.pakka_log VALUES ('4fa3c6cf6d98eb7c03b5003f05404184', 3, 0, 1798695648.847074, '{"type":"host_set","member":0}');
INSERT INTO public.pakka_log VALUES ('4fa3c6cf6d98eb7c03b5003f05404184', 4, 0, 1798695648.8789465, '{"type":"arrived","member":1,"person":"4ff6433a23bb62ccd338779622d768f1927430794de7dcc49342e9cf35aa3bf4","name":"Eero"}');
INSERT INTO public.pakka_log VALUES ('4fa3c6cf6d98eb7c03b5003f05404184', 5, 0, 1798695648.8789465, '{"type":"seated","seats":[{"member":0,"bot":null,"wins":0},{"member":1,"bot":null,"wins":0},{"member":null,"bot":null,"wins":0}]}');
INSERT INTO public.pakka_log VALUES ('4fa3c6cf6d98eb7c03b5003f05404184', 6, 0, 1798695648.901537, '{"type":"arrived","member":2,"person":"b0107e41fc0bb57e909809a966a4c7ebc471b74bd24c1c21b3a053b542fb10af","name":"V\u00e4in\u00f6"}');
INSERT INTO public.pakka_log VALUES ('4fa3c6cf6d98eb7c03b5003f05404184', 7, 0, 1798695648.901537, '{"type":"seated","seats":[{"member":0,"bot":null,"wins":0},{"member":1,"bot":null,"wins":0},{"member":2,"bot":null,"wins":0}]}');
INSERT INTO public.pakka_log VALUES ('4fa3c6cf6d98eb7c03b5003f05404184', 8, 0, 1798695649.0817165, '{"type":"said","member":0,"text":"Tervetuloa","reaction":null}');
INSERT INTO public.pakka_log VALUES ('4fa3c6cf6d98eb7c03b5003f05404184', 9, 0, 1798695649.096981, '{"type":"said","member":2,"text":null,"reaction":null}');
INSERT INTO public.pakka_log VALUES ('4fa3c6cf6d98eb7c03b5003f05404184', 10, 0, 1798695649.1086316, '{"type":"seated","seats":[{"member":0,"bot":null,"wins":0},{"member":1,"bot":null,"wins":0},{"member":2,"bot":null,"wins":0}]}');
INSERT INTO public.pakka_log VALUES ('4fa3c6cf6d98eb7c03b5003f05404184', 11, 0, 1798695649.1086316, '{"type":"started","dealer":1,"rounds":[["AD 2D 6D 4S AS 10H 8S QS 4C JH KC 2C X1 3S 2H 5D AC 10S 3H QC 2S 9D X2 3D 8C KH QD KS 7H 9C 5H 7S JD JC 7C 8D 5C 6S 10D KD 4H 10C 3C 9S AH 8H 9H 4D 6H JS 5S QH 7D 6C",""]]}');
INSERT INTO public.pakka_log VALUES ('4fa3c6cf6d98eb7c03b5003f05404184', 12, 0, 1798695649.1513174, '{"type":"chat_removed","member":2}');
INSERT INTO public.pakka_log VALUES ('4fa3c6cf6d98eb7c03b5003f05404184', 13, 0, 1798695649.1513174, '{"type":"seated","seats":[{"member":0,"bot":null,"wins":0},{"member":1,"bot":null,"wins":0},{"member":null,"bot":"normal","wins":0}]}');
INSERT INTO public.pakka_log VALUES ('4fa3c6cf6d98eb7c03b5003f05404184', 14, 0, 1798695649.1513174, '{"type":"announced","news":"removed","name":"V\u00e4in\u00f6"}');
INSERT INTO public.pakka_log VALUES ('4fa3c6cf6d98eb7c03b5003f05404184', 15, 0, 1798695649.1513174, '{"type":"departed","member":2,"removed":true}');
INSERT INTO public.pakka_log VALUES ('4fa3c6cf6d98eb7c03b5003f05404184', 16, 0, 1798695649.1513174, '{"type":"closed","closed":true}');
INSERT INTO public.pakka_log VALUES ('4fa3c6cf6d98eb7c03b5003f05404184', 17, 0, 1798695649.2071412, '{"type":"ended"}');
INSERT INTO public.pakka_log VALUES ('4fa3c6cf6d98eb7c03b5003f05404184', 18, 0, 1798695681.2253647, '{"type":"rematched","table":"ee4e3d0333d20c8c6651a5ca3c52fa21"}');
INSERT INTO public.pakka_log VALUES ('4fa3c6cf6d98eb7c03b5003f05404184', 19, 0, 1798695681.257147, '{"type":"unlisted","person":"4ff6433a23bb62ccd338779622d768f1927430794de7dcc49342e9cf35aa3bf4"}');
INSERT INTO public.pakka_log VALUES ('ee4e3d0333d20c8c6651a5ca3c52fa21', 0, 0, 1798695681.2253647, '{"type":"opened","game":"rassi","rules":{"players":3,"jokers":2,"duck":false,"limit":10,"cards":6,"swaps":true,"low_ace":true,"comeback":false},"pace":"instant","code":"EURURHSR","share":"b5fadb1f2c5d1dedbff66d3f4202ecb7"}');
INSERT INTO public.pakka_log VALUES ('ee4e3d0333d20c8c6651a5ca3c52fa21', 1, 0, 1798695681.2253647, '{"type":"timing_set","pace":"instant","clock":null}');
INSERT INTO public.pakka_log VALUES ('ee4e3d0333d20c8c6651a5ca3c52fa21', 2, 0, 1798695681.2253647, '{"type":"arrived","member":0,"person":"eb7654f4739255e454a7b22145442fa7605d103f6b0dda5132a2da31c6344b6d","name":"Aino"}');
INSERT INTO public.pakka_log VALUES ('ee4e3d0333d20c8c6651a5ca3c52fa21', 3, 0, 1798695681.2253647, '{"type":"arrived","member":1,"person":"4ff6433a23bb62ccd338779622d768f1927430794de7dcc49342e9cf35aa3bf4","name":"Eero"}');
INSERT INTO public.pakka_log VALUES ('ee4e3d0333d20c8c6651a5ca3c52fa21', 4, 0, 1798695681.2253647, '{"type":"away","member":0,"since":1798695679.2746584}');
INSERT INTO public.pakka_log VALUES ('ee4e3d0333d20c8c6651a5ca3c52fa21', 5, 0, 1798695681.2253647, '{"type":"away","member":1,"since":1798695679.0110703}');
INSERT INTO public.pakka_log VALUES ('ee4e3d0333d20c8c6651a5ca3c52fa21', 6, 0, 1798695681.2253647, '{"type":"arrived","member":3,"person":"b0107e41fc0bb57e909809a966a4c7ebc471b74bd24c1c21b3a053b542fb10af","name":""}');
INSERT INTO public.pakka_log VALUES ('ee4e3d0333d20c8c6651a5ca3c52fa21', 7, 0, 1798695681.2253647, '{"type":"departed","member":3,"removed":true}');
INSERT INTO public.pakka_log VALUES ('ee4e3d0333d20c8c6651a5ca3c52fa21', 8, 0, 1798695681.2253647, '{"type":"closed","closed":true}');
INSERT INTO public.pakka_log VALUES ('ee4e3d0333d20c8c6651a5ca3c52fa21', 9, 0, 1798695681.2253647, '{"type":"seated","seats":[{"member":0,"bot":null,"wins":0},{"member":1,"bot":null,"wins":0},{"member":null,"bot":"normal","wins":0}]}');
INSERT INTO public.pakka_log VALUES ('ee4e3d0333d20c8c6651a5ca3c52fa21', 10, 0, 1798695681.2253647, '{"type":"host_set","member":0}');
INSERT INTO public.pakka_log VALUES ('ee4e3d0333d20c8c6651a5ca3c52fa21', 11, 0, 1798695681.2253647, '{"type":"started","dealer":2,"rounds":[["QH 10H 2D KS 8H KC JC 9D 2S KD 6C 8S 7C JH AD QD 8C 6S 9H 6H 8D 3H 7S 10C 7D 4C 5C 5D 9S 4H QS 5H 10S QC 3D 6D AS 5S JS 3S 2H 7H AC 2C 10D KH X2 4S 3C 9C X1 4D AH JD",""]]}');
INSERT INTO public.pakka_log VALUES ('ee4e3d0333d20c8c6651a5ca3c52fa21', 12, 0, 1798695681.2253647, '{"type":"paused","by":null,"for_everyone":true}');
INSERT INTO public.pakka_log VALUES ('ee4e3d0333d20c8c6651a5ca3c52fa21', 13, 0, 1798695681.383254, '{"type":"ended"}');
INSERT INTO public.pakka_players VALUES ('4fa3c6cf6d98eb7c03b5003f05404184', '4ff6433a23bb62ccd338779622d768f1927430794de7dcc49342e9cf35aa3bf4');
INSERT INTO public.pakka_players VALUES ('ee4e3d0333d20c8c6651a5ca3c52fa21', '4ff6433a23bb62ccd338779622d768f1927430794de7dcc49342e9cf35aa3bf4');
INSERT INTO public.pakka_players VALUES ('4fa3c6cf6d98eb7c03b5003f05404184', 'b0107e41fc0bb57e909809a966a4c7ebc471b74bd24c1c21b3a053b542fb10af');
INSERT INTO public.pakka_players VALUES ('194826282ecb9e5bbefac6605d7efa46', 'eb7654f4739255e454a7b22145442fa7605d103f6b0dda5132a2da31c6344b6d');
INSERT INTO public.pakka_players VALUES ('4fa3c6cf6d98eb7c03b5003f05404184', 'eb7654f4739255e454a7b22145442fa7605d103f6b0dda5132a2da31c6344b6d');
INSERT INTO public.pakka_players VALUES ('ee4e3d0333d20c8c6651a5ca3c52fa21', 'eb7654f4739255e454a7b22145442fa7605d103f6b0dda5132a2da31c6344b6d');
INSERT INTO public.pakka_signed_out VALUES ('eb7654f4739255e454a7b22145442fa7605d103f6b0dda5132a2da31c6344b6d');
INSERT INTO public.pakka_tables VALUES ('4fa3c6cf6d98eb7c03b5003f05404184', 'EURURHSR', 'abe7337bb1be0f6958141edcdb05812f', '{"game":"rassi","rules":{"players":3,"jokers":2,"duck":false,"limit":10,"cards":6,"swaps":true,"low_ace":true,"comeback":false},"status":"over","seats":[{"person":"eb7654f4739255e454a7b22145442fa7605d103f6b0dda5132a2da31c6344b6d","name":"Aino","bot":null},{"person":"4ff6433a23bb62ccd338779622d768f1927430794de7dcc49342e9cf35aa3bf4","name":"Eero","bot":null},{"person":null,"name":null,"bot":"normal"}],"round":1,"scores":[0,0,0],"winners":[],"assisted":false,"results":[],"former":{"b0107e41fc0bb57e909809a966a4c7ebc471b74bd24c1c21b3a053b542fb10af":{"seat":2,"may_return":false,"scores":[0,0,0],"out":false}},"out":[],"unlisted":["4ff6433a23bb62ccd338779622d768f1927430794de7dcc49342e9cf35aa3bf4"]}', 0, NULL, 1798695648.847074, 1798695649.2071412, NULL);
INSERT INTO public.pakka_tables VALUES ('ee4e3d0333d20c8c6651a5ca3c52fa21', 'EURURHSR', 'b5fadb1f2c5d1dedbff66d3f4202ecb7', '{"game":"rassi","rules":{"players":3,"jokers":2,"duck":false,"limit":10,"cards":6,"swaps":true,"low_ace":true,"comeback":false},"status":"over","seats":[{"person":"eb7654f4739255e454a7b22145442fa7605d103f6b0dda5132a2da31c6344b6d","name":"Aino","bot":null},{"person":"4ff6433a23bb62ccd338779622d768f1927430794de7dcc49342e9cf35aa3bf4","name":"Eero","bot":null},{"person":null,"name":null,"bot":"normal"}],"round":1,"scores":[0,0,0],"winners":[],"assisted":false,"results":[],"former":{},"out":[],"unlisted":[]}', 0, NULL, 1798695681.2253647, 1798695681.383254, NULL);
INSERT INTO public.pakka_tables VALUES ('194826282ecb9e5bbefac6605d7efa46', 'KRFELCTF', '5b84c861352f695353eb6febb7a33d32', '{"game":"ristiklappi","rules":{"deal":6,"refill":5,"forfeit":false,"target":1,"queens":true,"blind":true,"graded":false},"status":"playing","seats":[{"person":"eb7654f4739255e454a7b22145442fa7605d103f6b0dda5132a2da31c6344b6d","name":"Aino","bot":null},{"person":null,"name":null,"bot":"normal"},{"person":null,"name":null,"bot":"normal"},{"person":null,"name":null,"bot":"normal"}],"round":1,"scores":[0,0,0,0],"winners":[],"assisted":true,"results":[],"former":{},"out":[],"unlisted":[]}', 1, 0, 1798695681.3975024, 1798695681.6002333, NULL);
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
ALTER TABLE ONLY public.pakka_signed_out
    ADD CONSTRAINT pakka_signed_out_pkey PRIMARY KEY (person);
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
