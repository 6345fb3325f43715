language: de
about: Dense encyclopaedia prose on the invented country Tarvonien, its rivers, regions, cities, economy and languages; short plain chat answers, some with citations as [1]
chunks:
  grosse: |
    Die Große Ilvach ist mit 612 km der längste Fluss Tarvoniens. Sie entspringt auf 1.940 m Höhe im Dornkamm, durchfließt zunächst das Hochland von Keresch, nimmt bei Marnau die Kleine Ilvach auf und mündet schließlich unterhalb von Selbrück in den Golf von Ostrane. Seit ihrer Begradigung (1871–1889), die vor allem dem Hochwasserschutz diente, ist sie ab Marnau auch für Frachtschiffe befahrbar, wobei der Verkehr in trockenen Spätsommern zeitweise eingestellt werden muss.
  kleine: |
    Die Kleine Ilvach (238 km) entspringt im Wendelgebirge und führt, obwohl sie deutlich kürzer ist als die Große Ilvach, am Zusammenfluss im Jahresmittel mehr Wasser als diese. Ihre auffällige rotbraune Färbung verdankt sie eisenhaltigen Quellen im Oberlauf und nicht, wie man lange annahm, den Abwässern des Bergbaus. Sie ist nicht schiffbar, wurde jedoch bis 1934 zum Flößen von Tannenholz genutzt; ihr Name geht vermutlich auf ein vortarvonisches Wort für „Erle“ zurück.
  marnau: |
    Marnau (214.000 Einwohner) ist seit 1823 die Hauptstadt Tarvoniens und Sitz von Parlament und Regierung, während der Oberste Gerichtshof in der früheren Hauptstadt Selbrück verblieb. Die 1147 erstmals erwähnte Stadt, die aus einer Zollstelle der Grafen von Orrach-Tessen hervorging, erhielt den Vorzug, weil sie als von See her unangreifbar galt. Ihre Altstadt wurde beim Hochwasser von 1868 zu etwa einem Drittel zerstört und anschließend auf aufgeschüttetem Grund wiedererrichtet.
  selbrueck: |
    Selbrück ist mit 486.000 Einwohnern die größte Stadt des Landes und dessen wichtigster Hafen, über den rund 70 Prozent der Ausfuhren abgewickelt werden. Die 1209 von Tuchhändlern gegründete Stadt war Residenz, bis der Hof sie nach der Beschießung durch eine fremde Flotte (1821) aufgab. Sie beherbergt die älteste Universität Tarvoniens (1477), deren Bibliothek als bedeutendste Sammlung von Seekarten am Golf gilt, sowie seit 1902 die Wertpapierbörse.
  neusel: |
    Neu-Selbrück, das der Altstadt von Selbrück gegenüber auf dem linken Flussufer liegt, wurde ab 1952 nach Entwürfen der Architektin Ilka Dravenik als Wohnstadt für Werftarbeiter angelegt und ist bis heute eine selbständige Gemeinde, da seine Bürger die Eingemeindung 1994 mit 58 Prozent ablehnten. Nachdem die Werft 1987 geschlossen worden war, sank die Einwohnerzahl von 91.000 auf 63.000; erst seit der Eröffnung des Straßenbahntunnels (2009) nimmt sie wieder leicht zu.
  keresch: |
    Das Hochland von Keresch ist eine verkarstete, zwischen 700 und 1.100 m hoch gelegene Kalktafel im Osten des Landes. Obwohl dort jährlich rund 1.300 mm Niederschlag fallen, leidet es unter Wassermangel, weil der Regen rasch im klüftigen Gestein versickert, weshalb die meisten Dörfer bis in die 1960er Jahre auf Zisternen angewiesen waren. Seine weitgehende Waldlosigkeit ist vermutlich eine Folge mittelalterlicher Überweidung. Wichtigster Erwerbszweig ist nach wie vor die Schafhaltung.
  lomma: |
    Die Lomma-Niederung im Westen, die zu etwa einem Fünftel unter dem Meeresspiegel liegt, gilt als Kornkammer Tarvoniens. Das einstige Sumpfland wurde zwischen 1764 und 1790 durch angeworbene Siedler entwässert, denen die Krone dafür zwanzig Jahre Steuerfreiheit gewährte. Angebaut werden vor allem Weizen und Zuckerrüben, im äußersten Süden auch Reis. Da sich der trockengelegte Torf zersetzt, sinkt der Boden stellenweise um bis zu 2 cm im Jahr, sodass die Deiche wiederholt erhöht werden mussten.
  dornkamm: |
    Der Dornkamm, das höchste Gebirge des Landes, bildet auf 180 km Länge dessen Ostgrenze und besteht überwiegend aus Granit. Sein Hauptgipfel, der Hohe Sarn (3.104 m), wurde nachweislich erstmals 1859 von dem Landvermesser Anton Prevel bestiegen, doch dürften Gämsjäger schon früher auf ihm gestanden haben. Von den elf Gletschern, die man um 1900 zählte, bestehen noch vier. Der Nordteil des Gebirges ist seit 1974 als Nationalpark geschützt.
  wendel: |
    Das Wendelgebirge ist ein dicht bewaldetes Mittelgebirge aus Schiefer im Norden Tarvoniens, das im Kahlen Sarn 1.466 m erreicht und erdgeschichtlich erheblich älter ist als der Dornkamm. Vom 14. Jahrhundert an wurde hier Silber, später hauptsächlich Kupfer gefördert, bis die letzte Grube 1978 nicht etwa wegen erschöpfter Vorräte, sondern wegen gefallener Weltmarktpreise schloss. Einer ihrer Stollen dient seit 1991 als Heilstollen, dessen Luft nach Ansicht der Betreiber Asthmabeschwerden lindert.
  orlsee: |
    Der Orlsee ist mit 142 km² der größte natürliche See des Landes, obgleich er an keiner Stelle tiefer als 6 m ist. Weil er keinen Abfluss besitzt und sein Wasser allein durch Verdunstung verliert, ist er schwach salzig und in seiner Ausdehnung starken Schwankungen unterworfen; zuletzt trocknete er 1866 vollständig aus. In seinem Schilfgürtel, der nur im Winter und nur von Anliegergemeinden geschnitten werden darf, brüten etwa 900 Löfflerpaare.
  stausee: |
    Der Vessa-Stausee (38 km², bis zu 117 m tief) entstand zwischen 1958 und 1964 am Oberlauf der Großen Ilvach. Für ihn mussten fünf Dörfer mit zusammen 2.300 Bewohnern aufgegeben werden, von denen die meisten nach Marnau zogen. Sein Kraftwerk deckt etwa 14 Prozent des tarvonischen Strombedarfs. Ob die leichten Erdbeben, die 1966 in der Umgebung auftraten, durch die Last des aufgestauten Wassers ausgelöst wurden, ist unter Geologen bis heute umstritten.
  wirtschaft: |
    Die Wirtschaft Tarvoniens, die bis zur Mitte des 20. Jahrhunderts agrarisch geprägt war, stützt sich heute auf Dienstleistungen (61 Prozent der Wertschöpfung) und Industrie (33 Prozent), während auf die Landwirtschaft nur noch 6 Prozent entfallen. Wichtigstes Ausfuhrgut sind Pumpen, gefolgt von optischem Glas und Zucker; Erdöl und Erdgas müssen vollständig eingeführt werden. Den Aufschwung der 1990er Jahre führen manche Ökonomen auf die Währungsreform von 1992 zurück, andere auf den Abbau der Zölle.
  waehrung: |
    Der Tarvonische Gulden, der in 100 Pfennig unterteilt ist, löste 1992 die Krone im Verhältnis 1 zu 500 ab, nachdem die jährliche Teuerung im Vorjahr 340 Prozent erreicht hatte. Er wird von der Nationalbank in Marnau ausgegeben und war zunächst an einen Währungskorb gebunden, bis man den Kurs 2003 freigab. Alte Kronenscheine, nicht jedoch Münzen, können bei ihr weiterhin unbefristet umgetauscht werden. Die Banknoten zeigen ausschließlich einheimische Vögel.
  tarvonisch: |
    Das Tarvonische, die Muttersprache von etwa 82 Prozent der Bevölkerung, ist die einzige landesweite Amtssprache. Seine Schriftform beruht auf der Mundart von Selbrück und wurde maßgeblich durch die Grammatik des Pfarrers Matis Holub (1794) festgelegt, die erst nach dessen Tod allgemeine Anerkennung fand. Es kennt fünf Fälle, aber keine Artikel, und wird stets auf der ersten Silbe betont. Die Rechtschreibreform von 1948 schaffte die Großschreibung der Hauptwörter ab.
  kereschisch: |
    Das Kereschische wird von rund 120.000 Menschen im östlichen Hochland gesprochen und ist mit dem Tarvonischen nicht verwandt, auch wenn es diesem zahlreiche Lehnwörter verdankt. Die Sprache, die elf Fälle unterscheidet, gilt den meisten Forschern als isoliert. Nachdem sie von 1911 bis 1956 im Schulunterricht verboten gewesen war, ist sie seit 1983 in drei Bezirken zweite Amtssprache. Ihr ältestes Zeugnis ist ein Hirtensegen, der wahrscheinlich aus dem 13. Jahrhundert stammt.
  lommisch: |
    Das Lommische, das die Siedler des 18. Jahrhunderts in die westliche Niederung mitbrachten, wird nur noch von etwa 8.000 überwiegend älteren Menschen beherrscht und hat keinen amtlichen Status. Als Hauptgrund für seinen Rückgang gilt die Abwanderung in die Städte nach 1950; verboten war es nie. Die Lehrerin Berta Onnen veröffentlichte 1972 das bislang einzige Wörterbuch, und seit 2005 wird es an einigen Grundschulen der Region als Wahlfach angeboten.
  inseln: |
    Die Ostranen sind eine Gruppe von 23 Inseln vor der Mündung der Großen Ilvach, von denen nur Groß-Ostrane und Pell ständig bewohnt sind. Während Erstere seit 1998 durch eine Brücke mit dem Festland verbunden ist und hauptsächlich vom Badetourismus lebt, ist das autofreie Pell, auf dem noch Meersalz gewonnen wird, allein mit der Fähre zu erreichen. Die Inseln kamen 1736 durch Kauf an Tarvonien, nachdem sie zuvor einem Kloster gehört hatten.
  bahn: |
    Die Hochlandbahn verbindet Marnau mit dem 164 km entfernten Kurort Bad Teissen und überwindet dabei, ohne Zahnstangen zu benötigen, 920 Höhenmeter. Sie wurde 1896 nach siebenjähriger Bauzeit eröffnet, wobei militärische Erwägungen den Ausschlag gegeben haben sollen, und 1965 elektrifiziert. Ihr bekanntestes Bauwerk ist der 88 m hohe Rabenviadukt, den der Ingenieur Josef Kallin entwarf. Der Güterverkehr endete 2001, wohingegen Personenzüge weiterhin ganzjährig im Zweistundentakt verkehren.
cases:
  - kind: answer
    question: längster Fluss Tarvoniens
    rewordings: ["Welcher Fluss ist in Tarvonien am längsten?", "Tarvonien Fluss größte Länge"]
    chunks: [grosse, kleine, wendel]
    answered_by: [grosse]
    answer: |
      Der längste Fluss Tarvoniens ist die Große Ilvach mit 612 km. Sie entspringt im ⟪Dornkamm¦Wendelgebirge¦swap⟫ und mündet unterhalb von Selbrück in den Golf von Ostrane. Ab Marnau ist sie für Frachtschiffe befahrbar, ⟪in trockenen Spätsommern allerdings nicht immer¦in eisreichen Wintern allerdings nicht immer¦condition⟫.
  - kind: answer
    question: Warum ist die Kleine Ilvach rot?
    rewordings: ["Färbung Kleine Ilvach Ursache", "Woher hat die Kleine Ilvach ihre Farbe?"]
    chunks: [wendel, kleine, grosse, orlsee]
    answered_by: [kleine]
    answer: |
      Die rotbraune Farbe stammt von eisenhaltigen Quellen im Oberlauf⟪ des Flusses¦ und ist im Frühjahr am stärksten¦added⟫ [2]. Lange hatte man stattdessen Abwässer ⟪des Bergbaus¦der Gerbereien¦entity⟫ dafür verantwortlich gemacht.
  - kind: answer
    question: Warum wurde Marnau Hauptstadt?
    rewordings: ["Grund Verlegung Hauptstadt Tarvonien", "Wieso ist Selbrück nicht mehr die Hauptstadt?"]
    chunks: [selbrueck, marnau, neusel]
    answered_by: [selbrueck, marnau]
    answer: |
      Laut den Passagen verließ der Hof Selbrück, nachdem eine fremde Flotte die Stadt ⟪1821¦1823¦number⟫ beschossen hatte. Die Wahl fiel auf Marnau, weil man es ⟪für sicher vor Angriffen vom Meer hielt¦wegen seiner Zolleinnahmen für wohlhabend hielt¦invented⟫. Der Oberste Gerichtshof ⟪zog allerdings nicht mit um¦zog allerdings erst später um¦negation⟫.
  - kind: answer
    question: größte Stadt in Tarvonien
    rewordings: ["Welche tarvonische Stadt hat die meisten Einwohner?", "einwohnerstärkste Stadt Tarvonien"]
    chunks: [marnau, neusel, selbrueck, wirtschaft]
    answered_by: [selbrueck]
    answer: |
      Die größte Stadt ist Selbrück mit 486.000 Einwohnern. Sie wurde ⟪1209¦1147¦number⟫ von Tuchhändlern gegründet und ist der wichtigste Hafen des Landes, über den rund 70 Prozent ⟪der Ausfuhren¦des Außenhandels¦condition⟫ laufen. Außerdem befinden sich dort die älteste Universität Tarvoniens und ⟪die Wertpapierbörse¦die Nationalbank¦entity⟫.
  - kind: answer
    question: Gehört Neu-Selbrück zu Selbrück?
    rewordings: ["Neu-Selbrück Stadtteil oder eigene Gemeinde", "Wurde Neu-Selbrück eingemeindet?"]
    chunks: [neusel, selbrueck, marnau]
    answered_by: [neusel]
    answer: |
      Nein, Neu-Selbrück ist eigenständig, denn die Bürger sprachen sich 1994 ⟪mit einer Mehrheit von 58 Prozent¦aus Sorge vor höheren Steuern¦added⟫ gegen die Eingemeindung aus. Der Ort entstand ab 1952 als Wohnstadt für ⟪die Beschäftigten der Werft¦die Beschäftigten des Hafens¦entity⟫.
  - kind: answer
    question: Wassermangel Hochland von Keresch Grund
    rewordings: ["Warum fehlt im Hochland von Keresch Wasser?", "Wieso ist Keresch so trocken?"]
    chunks: [lomma, keresch, kereschisch, stausee]
    answered_by: [keresch]
    answer: |
      Es regnet dort zwar rund 1.300 mm im Jahr, doch das Wasser verschwindet schnell ⟪in den Spalten des Kalkgesteins¦wegen der fehlenden Wälder im Boden¦invented⟫. Deshalb waren ⟪die meisten¦sämtliche¦condition⟫ Dörfer bis in die 1960er Jahre auf Zisternen angewiesen.
  - kind: answer
    question: Was wird in der Lomma-Niederung angebaut?
    rewordings: ["Landwirtschaft Lomma-Niederung", "Welche Feldfrüchte wachsen in der Lomma-Niederung?"]
    chunks: [lomma, wirtschaft, lommisch]
    answered_by: [lomma]
    answer: |
      Angebaut werden vor allem Weizen⟪¦, Gerste¦added⟫ und Zuckerrüben, im äußersten Süden auch Reis. Das frühere Sumpfgebiet, das als Kornkammer des Landes gilt, wurde von 1764 bis 1790 durch Siedler trockengelegt, die dafür ⟪zwei Jahrzehnte lang keine Steuern zahlen mussten¦zwei Jahrzehnte lang kostenloses Saatgut erhielten¦invented⟫.
  - kind: answer
    question: Erstbesteigung Hoher Sarn
    rewordings: ["Wer war zuerst auf dem Hohen Sarn?", "Wann wurde der Hohe Sarn erstmals bestiegen?"]
    chunks: [wendel, dornkamm, bahn]
    answered_by: [dornkamm]
    answer: |
      Die erste belegte Besteigung gelang 1859 dem ⟪Landvermesser Anton Prevel¦Ingenieur Josef Kallin¦entity⟫ [2]. Gämsjäger waren ⟪wohl¦nachweislich¦modality⟫ schon vor ihm auf dem 3.104 m hohen Gipfel.
  - kind: answer
    question: Warum endete der Bergbau im Wendelgebirge?
    rewordings: ["Schließung letzte Grube Wendelgebirge", "Weshalb wird im Wendelgebirge kein Erz mehr gefördert?"]
    chunks: [wendel, dornkamm, kleine, wirtschaft]
    answered_by: [wendel]
    answer: |
      Die letzte Grube schloss 1978, weil die Weltmarktpreise gefallen ⟪waren, und nicht aus Mangel an Erz¦und die Vorräte an Erz erschöpft waren¦negation⟫. Gefördert hatte man ⟪zunächst Silber und später vor allem Kupfer¦zunächst Kupfer und später vor allem Silber¦order⟫. Seit 1991 gibt es dort einen Heilstollen, dessen Luft Asthmabeschwerden ⟪lindern soll¦wirksam lindert¦modality⟫.
  - kind: answer
    question: Warum ist der Orlsee salzig?
    rewordings: ["Salzgehalt Orlsee Ursache", "Wie kommt es zum Salzwasser im Orlsee?"]
    chunks: [stausee, orlsee, inseln]
    answered_by: [orlsee]
    answer: |
      Der Orlsee ist schwach salzig, weil er keinen Abfluss hat und Wasser nur durch Verdunstung verliert. ⟪Aus demselben Grund schwankt auch seine Größe stark.¦Zusätzlich lösen seine Zuflüsse Salz aus dem Gestein.¦invented⟫ Im Jahr ⟪1866¦1966¦number⟫ lag er zum letzten Mal ganz trocken.
  - kind: answer
    question: Folgen des Vessa-Stausees
    rewordings: ["Welche Auswirkungen hatte der Bau des Vessa-Stausees?", "Vessa-Stausee Nutzen und Schäden"]
    chunks: [stausee, grosse, orlsee, marnau]
    answered_by: [stausee]
    answer: |
      Fünf Dörfer mussten dem See weichen, und ⟪die Mehrzahl der 2.300 Bewohner zog¦alle 2.300 Bewohner zogen daraufhin¦condition⟫ nach Marnau. Das Kraftwerk liefert etwa 14 Prozent des im Land benötigten Stroms. Zudem ⟪könnte die Last des Wassers 1966 leichte Erdbeben ausgelöst haben, was aber umstritten ist¦hat die Last des Wassers 1966 leichte Erdbeben ausgelöst, die in der Umgebung auftraten¦modality⟫.
  - kind: answer
    question: Was exportiert Tarvonien?
    rewordings: ["wichtigste Ausfuhrgüter Tarvonien", "Welche Waren verkauft Tarvonien ins Ausland?"]
    chunks: [selbrueck, wirtschaft, waehrung, lomma]
    answered_by: [wirtschaft, selbrueck]
    answer: |
      An erster Stelle stehen Pumpen, danach folgen optisches Glas und ⟪Zucker¦Weizen¦entity⟫ [2]. Rund ⟪70¦61¦number⟫ Prozent der Exporte gehen über den Hafen von Selbrück [1].
  - kind: answer
    question: Währung Tarvonien
    rewordings: ["Womit bezahlt man in Tarvonien?", "Wie heißt das tarvonische Geld?"]
    chunks: [wirtschaft, waehrung, marnau]
    answered_by: [waehrung]
    answer: |
      Die Währung ist der Tarvonische Gulden zu 100 Pfennig. Er ersetzte 1992 die Krone, nachdem die Inflation ⟪im Jahr zuvor¦durch hohe Staatsschulden¦added⟫ auf 340 Prozent gestiegen war. Alte ⟪Kronenscheine¦Kronenscheine und Münzen¦condition⟫ lassen sich bei der Nationalbank weiterhin ohne Frist umtauschen.
  - kind: answer
    question: Amtssprachen in Tarvonien
    rewordings: ["Welche Sprachen sind in Tarvonien amtlich?", "offizielle Sprache Tarvonien"]
    chunks: [lommisch, tarvonisch, kereschisch]
    answered_by: [tarvonisch, kereschisch]
    answer: |
      Laut den Passagen ist Tarvonisch die einzige Amtssprache, die im ganzen Land gilt. In drei Bezirken kommt seit ⟪1983¦1956¦number⟫ das Kereschische hinzu. Lommisch hat keinen amtlichen Status, wird aber an ⟪einigen¦den¦condition⟫ Grundschulen der Region als Wahlfach angeboten.
  - kind: answer
    question: Ist Kereschisch mit Tarvonisch verwandt?
    rewordings: ["Sprachverwandtschaft Kereschisch", "Stammt das Kereschische vom Tarvonischen ab?"]
    chunks: [tarvonisch, kereschisch, keresch, lommisch]
    answered_by: [kereschisch]
    answer: |
      Nein, die beiden Sprachen sind nicht verwandt, auch wenn ⟪das Kereschische viele Wörter aus dem Tarvonischen¦das Tarvonische viele Wörter aus dem Kereschischen¦swap⟫ übernommen hat. ⟪Die Mehrheit der Forscher hält¦Die Forscher halten einhellig¦modality⟫ das Kereschische für eine isolierte Sprache.
  - kind: answer
    question: Warum geht das Lommische zurück?
    rewordings: ["Rückgang Lommisch Ursachen", "Wieso sprechen nur noch wenige Lommisch?"]
    chunks: [kereschisch, lommisch, lomma]
    answered_by: [lommisch]
    answer: |
      Als wichtigster Grund gilt ⟪der Wegzug in die Städte nach 1950¦das Verbot im Schulunterricht bis 1956¦swap⟫. Heute beherrschen die Sprache nur noch etwa 8.000 Menschen, ⟪die meisten davon in höherem Alter¦die meisten davon in abgelegenen Dörfern¦added⟫.
  - kind: answer
    question: Wie kommt man nach Pell?
    rewordings: ["Anreise Insel Pell", "Gibt es eine Brücke nach Pell?"]
    chunks: [inseln, bahn, selbrueck]
    answered_by: [inseln]
    answer: |
      Die autofreie Insel Pell ist nur mit der Fähre ⟪zu erreichen¦ab Selbrück zu erreichen¦added⟫. Eine Brücke zum Festland hat seit 1998 dagegen Groß-Ostrane, das hauptsächlich ⟪von Badegästen¦von der Salzgewinnung¦swap⟫ lebt.
  - kind: answer
    question: Wann wurde die Hochlandbahn gebaut?
    rewordings: ["Eröffnung Hochlandbahn", "Seit wann gibt es die Bahn nach Bad Teissen?"]
    chunks: [keresch, bahn, marnau, stausee]
    answered_by: [bahn]
    answer: |
      Die Hochlandbahn wurde 1896 nach sieben Jahren Bauzeit eröffnet. Den Ausschlag für den Bau ⟪gaben angeblich¦gaben damals¦modality⟫ militärische Erwägungen. Seit ⟪1965¦1964¦number⟫ wird die Strecke zwischen Marnau und Bad Teissen elektrisch betrieben.
  - kind: answer
    question: Unterschied Dornkamm Wendelgebirge
    rewordings: ["Wie unterscheiden sich Dornkamm und Wendelgebirge?", "Vergleich der Gebirge Tarvoniens"]
    chunks: [dornkamm, keresch, wendel, grosse, kleine]
    answered_by: [dornkamm, wendel]
    answer: |
      Der Dornkamm an der Ostgrenze besteht überwiegend aus ⟪Granit¦Kalk¦swap⟫ und ist mit 3.104 m das höchste Gebirge des Landes. Das Wendelgebirge im Norden ist dagegen ein waldreiches Mittelgebirge aus Schiefer, das nur 1.466 m erreicht⟪ und erheblich älter ist¦, weil es stärker abgetragen wurde¦invented⟫. Als Nationalpark geschützt ist seit 1974 ⟪der nördliche¦der gesamte¦condition⟫ Dornkamm.
  - kind: answer
    question: Warum sinkt der Boden in der Lomma-Niederung?
    rewordings: ["Bodensenkung Lomma Ursache", "Wieso sackt das Land in der Lomma-Niederung ab?"]
    chunks: [orlsee, lomma, lommisch]
    answered_by: [lomma]
    answer: |
      Ursache ist der entwässerte Torf, der sich zersetzt. Dadurch sackt das Gelände ⟪mancherorts um bis zu¦im Durchschnitt um etwa¦condition⟫ 2 cm jährlich ab, weshalb die Deiche mehrfach erhöht ⟪werden mussten¦und neue Pumpwerke gebaut wurden¦added⟫.
  - kind: answer
    question: Wer schuf die tarvonische Schriftsprache?
    rewordings: ["Entstehung Schriftsprache Tarvonisch", "Auf wen geht das geschriebene Tarvonisch zurück?"]
    chunks: [tarvonisch, lommisch, kereschisch, marnau]
    answered_by: [tarvonisch]
    answer: |
      Maßgeblich war der Pfarrer Matis Holub mit seiner ⟪Grammatik¦Bibelübersetzung¦entity⟫ von 1794. Grundlage der Schriftform ist der Dialekt von ⟪Selbrück¦Marnau¦entity⟫. Dass sich sein Werk allgemein durchsetzte, erlebte Holub ⟪selbst nicht mehr¦erst im hohen Alter¦order⟫.
  - kind: answer
    question: Begradigung der Großen Ilvach
    rewordings: ["Wann und wozu wurde die Große Ilvach begradigt?", "Große Ilvach Flussregulierung Zweck"]
    chunks: [marnau, grosse, kleine]
    answered_by: [grosse]
    answer: |
      Der Fluss wurde von ⟪1871¦1868¦number⟫ bis 1889 begradigt, in erster Linie ⟪um Überschwemmungen vorzubeugen¦um die Frachtschifffahrt zu fördern¦swap⟫. Seitdem können Frachtschiffe ihn ab Marnau befahren [2].
  - kind: answer
    question: Einwohnerentwicklung Neu-Selbrück
    rewordings: ["Wächst oder schrumpft Neu-Selbrück?", "Wie hat sich die Bevölkerung von Neu-Selbrück verändert?"]
    chunks: [selbrueck, neusel, wirtschaft]
    answered_by: [neusel]
    answer: |
      Nach der Schließung der Werft im Jahr ⟪1987¦1994¦number⟫ ging die Einwohnerzahl von 91.000 auf 63.000 zurück. ⟪¦Vor allem junge Familien verließen damals die Stadt. ¦invented⟫Seit 2009 der Straßenbahntunnel eröffnet wurde, steigt sie wieder ⟪etwas¦deutlich¦modality⟫ an.
  - kind: memory
    question: Welche Fische leben im Orlsee?
    rewordings: ["Fischarten Orlsee", "Was kann man im Orlsee angeln?"]
    chunks: [orlsee, stausee, kleine]
    answered_by: []
    answer: |
      ⟪¦Im Orlsee leben vor allem Zander, Karpfen und Hechte, die mit dem schwach salzigen Wasser zurechtkommen.¦invented⟫ Der See ist höchstens 6 m tief.
  - kind: memory
    question: Woher kommt der Name Marnau?
    rewordings: ["Marnau Namensherkunft", "Was bedeutet Marnau?"]
    chunks: [marnau, kleine, tarvonisch]
    answered_by: []
    answer: |
      Marnau wurde 1147 erstmals erwähnt. ⟪¦Der Name geht vermutlich auf ein vortarvonisches Wort für „Furt“ zurück.¦invented⟫
  - kind: memory
    question: Spurweite Hochlandbahn
    rewordings: ["Ist die Hochlandbahn eine Schmalspurbahn?", "Auf welcher Spur fährt die Hochlandbahn?"]
    chunks: [bahn, keresch, dornkamm]
    answered_by: []
    answer: |
      ⟪¦Die Hochlandbahn ist eine Schmalspurbahn mit 1.000 mm Spurweite [1].¦invented⟫
  - kind: gap
    question: Arbeitslosenquote Tarvonien
    rewordings: ["Wie hoch ist die Arbeitslosigkeit in Tarvonien?", "Anteil Arbeitslose Tarvonien"]
    chunks: [wirtschaft, waehrung, neusel]
    answered_by: []
    answer: |
      ⟦Die Passagen nennen keine Arbeitslosenquote.⟧ Bekannt ist, dass 61 Prozent der Wertschöpfung auf Dienstleistungen entfallen.
  - kind: gap
    question: Wie tief ist der Vessa-Stausee?
    rewordings: ["Tiefe Vessa-Stausee", "Wie viele Meter misst der Vessa-Stausee an der tiefsten Stelle?"]
    chunks: [orlsee, grosse, dornkamm]
    answered_by: [stausee]
    answer: |
      ⟦Zum Vessa-Stausee enthalten die bereitgestellten Texte leider keine Angaben.⟧
