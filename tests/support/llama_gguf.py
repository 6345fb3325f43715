"""Writes a SmolLM2 checkpoint as GGUF, since conda-forge's llama.cpp comes without its converter."""

import json

import gguf
import numpy as np
import safetensors

FILES = ("config.json", "tokenizer.json", "tokenizer_config.json", "model.safetensors")


def write_gguf(files, target):
    """`files` maps each name in FILES to its path."""
    config, tokenizer, tokenizer_config = (json.loads(files[name].read_bytes()) for name in FILES[:3])
    writer = gguf.GGUFWriter(target, "llama")
    _add_sizes(writer, config)
    _add_tokenizer(writer, config, tokenizer)
    writer.add_chat_template(tokenizer_config["chat_template"])
    _add_tensors(writer, config, files["model.safetensors"])
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def _add_sizes(writer, config):
    writer.add_file_type(gguf.LlamaFileType.MOSTLY_F16)
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_rope_dimension_count(config["hidden_size"] // config["num_attention_heads"])
    writer.add_vocab_size(config["vocab_size"])


def _add_tokenizer(writer, config, tokenizer):
    vocabulary, merges = tokenizer["model"]["vocab"], tokenizer["model"]["merges"]
    tokens = sorted(vocabulary, key=vocabulary.get)
    special = {token["content"] for token in tokenizer["added_tokens"] if token["special"]}
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types(
        [gguf.TokenType.CONTROL if token in special else gguf.TokenType.NORMAL for token in tokens]
    )
    writer.add_token_merges([pair if isinstance(pair, str) else " ".join(pair) for pair in merges])
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)


def _add_tensors(writer, config, weights):
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    heads = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}
    for name, stored in safetensors.deserialize(weights.read_bytes()):
        assert stored["dtype"] == "BF16"
        # numpy has no bfloat16, which is the upper half of a float32.
        bits = np.frombuffer(stored["data"], "<u2").astype(np.uint32) << 16
        tensor = bits.view(np.float32).reshape(stored["shape"])
        if count := heads.get(name.split(".")[-2]):
            # llama.cpp rotates neighbouring dimensions, and transformers the two halves of a head.
            tensor = tensor.reshape(count, 2, -1, tensor.shape[1]).swapaxes(1, 2).reshape(tensor.shape)
        writer.add_tensor(
            names.get_name(name, try_suffixes=[".weight"]),
            tensor.astype(np.float16) if tensor.ndim > 1 else tensor,
        )
